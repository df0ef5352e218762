// Draws the hands of a request under its table, and marks the tiles that a violation points at.

/** @import { Schemas } from "boneyard-api" */
/** @import { Violation } from "../shared/api.js" */
import { byId, html } from "../shared/dom.js";
import { keyOf, nameOf, pictureOf } from "../shared/tile.js";
import { tileOf } from "./fault.js";

/** More tiles than any set has are not drawn. */
const MOST_DRAWN = 256;

/** @type {(request: object, violations: Violation[]) => Schemas["Tile"] | undefined} A tile that is there twice. */
export function twinIn(request, violations) {
  const steps = violations.find(({ code }) => code === "tile_already_played")?.pointer.split("/");
  return steps && tileOf(steps.slice(1).reduce((part, step) => Object(part)[step], request));
}

/**
 * Every copy of `twin` is marked too. The stock is long, so it is drawn only if it is at fault.
 * @type {(request: { hand?: unknown, secret?: Record<string, unknown> }, violations: Violation[], twin?: Schemas["Tile"]) => void}
 */
export function showHands({ hand, secret }, violations, twin) {
  /** @type {(place: string) => boolean} */
  const isBlamed = (place) => violations.some(({ pointer }) => `${pointer}/`.startsWith(`${place}/`));
  const seats = Array.isArray(secret?.hands) ? secret.hands.slice(0, MOST_DRAWN) : [];
  const stocks = ["stock", "draws"].filter((name) => isBlamed(`/secret/${name}`));
  const hands = [
    ["Hand", "/hand", hand],
    ...seats.map((tiles, seat) => [`Seat ${seat}`, `/secret/hands/${seat}`, tiles]),
    ...stocks.map((name) => ["Stock", `/secret/${name}`, secret?.[name]]),
  ];
  const rows = hands.flatMap(([name, place, tiles]) => {
    if (!Array.isArray(tiles)) return [];
    const drawn = tiles.slice(0, MOST_DRAWN).map((written, index) => {
      const tile = tileOf(written);
      const isBad = isBlamed(`${place}/${index}`) || (tile && twin && keyOf(tile) === keyOf(twin));
      const label = `${isBad ? `The bad tile in ${name === "Stock" ? "the stock" : "a hand"}` : "Held"}${tile ? `, ${nameOf(tile)}` : ""}`;
      const kind = `held ${isBad ? "bad" : ""} ${tile ? "" : "unreadable"}`;
      return html("span", { class: kind, role: "img", "aria-label": label }, pictureOf(tile ?? { left: 0, right: 0 }));
    });
    return html("div", { class: "row" }, `${name}`, ...drawn);
  });
  const list = byId("inspect-hands", HTMLElement);
  list.hidden = rows.length === 0;
  list.replaceChildren(...rows);
  const bad = list.querySelector(".bad");
  if (bad instanceof HTMLElement) list.scrollTop = bad.offsetTop;
}
