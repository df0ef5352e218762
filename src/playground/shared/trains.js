// Draws what a Mexican Train table has under its tiles: the hub or the lanes, whose train is whose, and markers.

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

/**
 * @param {Schemas["LayoutAnswer"]} table
 * @param {(seat: number) => string} labelOf
 * @returns {SVGElement[]}
 */
export function drawTrains({ hub, game, ends }, labelOf) {
  if (!hub) return [];
  const { board, tileSize, plays, markers = [] } = game;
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
  const badges = stations.map((station) => {
    const [owner, centre] = [ownerOf(station.end), ahead(station, -0.6 * tileSize.width)];
    const isOpen = ends.some(({ end, openToAll }) => end === station.end && openToAll);
    const label = owner === undefined ? "M" : labelOf(owner);
    const hidden = plays.filter((play) => play.hidden && play.end === station.end).length;
    const badge = svg(
      "g",
      {
        class: `station ${isOpen ? "open" : ""}`,
        color: colourOf(owner),
        transform: `translate(${centre.x} ${centre.y}) scale(${tileSize.width / WIDTH})`,
      },
      svg("rect", { x: -46, y: -38, width: 92, height: 76, rx: 16 }),
      svg("text", { dy: "0.36em", "font-size": label.length > 1 ? 42 : 56 }, label),
    );
    if (markers.includes(owner ?? -1)) badge.append(svg("path", { class: "marker", d: "M-34 -28v-58l52 16l-52 16" }));
    if (hidden > 0) badge.append(svg("text", { class: "slid", y: 84, "font-size": 44 }, `+${hidden}`));
    return badge;
  });
  return [...lanes, svg("rect", { class: "hub", x, y, width, height, rx: tileSize.width / 5 }), ...badges];
}
