// Draws the hands of a request under its table, and marks the tiles that a violation points at.

/** @import { Violation } from "../shared/api.js" */
import { byId, html } from "../shared/dom.js";
import { nameOf, pictureOf } from "../shared/tile.js";
import { tileOf } from "./fault.js";

/** More tiles than any set has are not drawn. */
const MOST_DRAWN = 256;

/** @type {(request: { hand?: unknown, secret?: { hands?: unknown } }, violations: Violation[]) => void} */
export function showHands({ hand, secret }, violations) {
  const seats = Array.isArray(secret?.hands) ? secret.hands.slice(0, MOST_DRAWN) : [];
  const hands = [
    ["Hand", "/hand", hand],
    ...seats.map((tiles, seat) => [`Seat ${seat}`, `/secret/hands/${seat}`, tiles]),
  ];
  const rows = hands.flatMap(([name, place, tiles]) => {
    if (!Array.isArray(tiles)) return [];
    const drawn = tiles.slice(0, MOST_DRAWN).map((written, index) => {
      const [tile, isBad] = [
        tileOf(written),
        violations.some(({ pointer }) => `${pointer}/`.startsWith(`${place}/${index}/`)),
      ];
      const label = `${isBad ? "The bad tile in a hand" : "Held"}${tile ? `, ${nameOf(tile)}` : ""}`;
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
