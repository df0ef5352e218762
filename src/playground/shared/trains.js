// Draws what a Mexican Train table has besides tiles: the hub or the lanes, whose train is whose, and markers.

/** @import { Schemas } from "boneyard-api" */
import { svg } from "./dom.js";
import { ahead } from "./places.js";
import { WIDTH } from "./tile.js";

const SEAT_COLOURS = ["#74c0fc", "#ffa94d", "#d0bfff", "#8ce99a", "#faa2c1", "#66d9e8", "#e9ecef", "#d8f5a2"];
const SHARED_COLOUR = "#ffd43b";

/** @type {(end: Schemas["End"]) => number | undefined} The seat whose train this is. */
export const ownerOf = (end) => (end.startsWith("train_") ? Number(end.slice("train_".length)) : undefined);

/** @type {(seat?: number) => string} */
export const colourOf = (seat) => SEAT_COLOURS[seat ?? -1] ?? SHARED_COLOUR;

/** @type {(table: Schemas["LayoutAnswer"]) => SVGElement[]} */
export function drawHub({ hub, game: { board, tileSize } }) {
  if (!hub) return [];
  const { x, y, width, height, stations } = hub;
  const lanes = (board.arrangement === "lanes" ? stations : []).map((station) => {
    const line = { x1: station.x, x2: board.x + board.width, y1: station.y, y2: station.y };
    return svg("line", {
      ...line,
      class: "lane",
      stroke: colourOf(ownerOf(station.end)),
      "stroke-width": tileSize.width,
    });
  });
  return [...lanes, svg("rect", { class: "hub", x, y, width, height, rx: tileSize.width / 5 })];
}

/**
 * A badge for each train, as large as for tiles of width `size` if the hub has room for that.
 * @type {(table: Schemas["LayoutAnswer"], labelOf: (seat: number) => string, size: number) => SVGElement[]}
 */
export function drawStations({ hub, game: { tileSize, plays, markers = [] }, ends }, labelOf, size) {
  // Any larger, and it would cover the engine or its train's first number.
  const width = Math.min(size, 1.15 * tileSize.width);
  const depth = 0.5 * width;
  return (hub?.stations ?? []).map((station) => {
    const [owner, centre] = [ownerOf(station.end), ahead(station, -depth)];
    const isOpen = ends.some(({ end, openToAll }) => end === station.end && openToAll);
    const label = owner === undefined ? "M" : labelOf(owner);
    const hidden = plays.filter((play) => play.hidden && play.end === station.end).length;
    const badge = svg(
      "g",
      {
        class: `station ${isOpen ? "open" : ""}`,
        color: colourOf(owner),
        transform: `translate(${centre.x} ${centre.y}) scale(${width / WIDTH})`,
      },
      // A marker turns the badge itself into a red flag, which so hides nothing.
      markers.includes(owner ?? -1)
        ? svg("path", { class: "marker", d: "M-46 -38h92l-12 38l12 38h-92z" })
        : svg("rect", { x: -46, y: -38, width: 92, height: 76, rx: 16 }),
      svg("text", { dy: "0.36em", "font-size": label.length > 1 ? 42 : 56 }, label),
    );
    if (hidden > 0) badge.append(svg("text", { class: "slid", y: 84, "font-size": 44 }, `+${hidden}`));
    return badge;
  });
}
