// Draws a tile: landscape, around its centre, with its left half on the left.

/** @import { Schemas } from "boneyard-api" */
import { svg } from "./dom.js";

/** The short side, in the units of the drawing. */
export const WIDTH = 100;

/** For each number, its colour and the rows of its pips; a dot is a place left empty. */
const FACES = [
  "#000000",
  "#1c7ed6 ... .o. ...",
  "#2b8a3e ..o ... o..",
  "#d6336c ..o .o. o..",
  "#8a5a2b o.o ... o.o",
  "#1b3a8f o.o .o. o.o",
  "#d9480f ooo ... ooo",
  "#7048e8 ooo .o. ooo",
  "#0b7285 ooo o.o ooo",
  "#5f3dc4 ooo ooo ooo",
  "#e67700 oooo o..o oooo",
  "#a61e1e oooo ooo oooo",
  "#495057 oooo oooo oooo",
  "#5c940d ooooo ooo ooooo",
  "#9c36b5 ooooo oooo ooooo",
  "#1864ab ooooo ooooo ooooo",
  "#087f5b oooo oooo oooo oooo",
  "#c2255c oooo ooo ooo ooo oooo",
  "#212529 oooo ooo oooo ooo oooo",
];

/**
 * @param {number} pips
 * @param {number} x The centre of the half.
 * @returns {SVGGElement}
 */
function half(pips, x) {
  const [fill = "", ...rows] = (FACES[pips] ?? "").split(" ");
  const across = Math.max(rows.length, ...rows.map((row) => row.length));
  const [reach, r] = across > 4 ? [31, 6.5] : across > 3 ? [29, 7.8] : [26, 9.5];
  /** @type {(place: number, places: number) => number} */
  const spread = (place, places) => reach * ((2 * place) / (places - 1) - 1);
  const circles = rows.flatMap((row, line) =>
    [...row.matchAll(/o/g)].map(({ index }) =>
      svg("circle", { cx: x + spread(index, row.length), cy: spread(line, rows.length), r }),
    ),
  );
  return svg("g", { fill }, ...circles);
}

/**
 * @param {Schemas["Tile"]} tile
 * @returns {SVGGElement}
 */
export function drawTile({ left, right }) {
  return svg(
    "g",
    {},
    svg("rect", { class: "body", x: 1 - WIDTH, y: 1 - WIDTH / 2, width: 2 * WIDTH - 2, height: WIDTH - 2, rx: 13 }),
    svg("line", { class: "divider", y1: -38, y2: 38 }),
    svg("circle", { r: 4.5, fill: "#b8912f" }),
    half(left, -WIDTH / 2),
    half(right, WIDTH / 2),
  );
}

/** @type {(tile: Schemas["Tile"]) => string} */
export const nameOf = ({ left, right }) => `${left}-${right}`;
