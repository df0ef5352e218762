// Draws a tile, with both pips and numerals. The class `numerals` on an ancestor decides which are seen.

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
  "#737a00 ooo ooo ooo",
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

/** The highest number that a tile can show. */
export const HIGHEST = FACES.length - 1;

/** @type {(pips: number, x: number, fit: number) => SVGGElement} The half whose centre is at `x`. */
function half(pips, x, fit) {
  const [fill = "", ...rows] = (FACES[pips] ?? "").split(" ");
  const across = Math.max(rows.length, ...rows.map((row) => row.length));
  const [reach, r] = across > 4 ? [31, 6.5] : across > 3 ? [29, 7.8] : [26, 9.5];
  /** @type {(place: number, places: number) => number} */
  const spread = (place, places) => reach * ((2 * place) / (places - 1) - 1);
  const circles = rows.flatMap((row, line) =>
    [...row.matchAll(/o/g)].map(({ index }) =>
      svg("circle", { cx: spread(index, row.length), cy: spread(line, rows.length), r }),
    ),
  );
  const numeral = svg("text", { class: "numeral", "font-size": pips < 10 ? 78 : 62, dy: "0.36em" }, String(pips));
  return svg(
    "g",
    { fill, transform: `translate(${x}) scale(${fit})` },
    svg("g", { class: "pips" }, ...circles),
    numeral,
  );
}

/**
 * Draws a horizontal tile centred on the origin, with its left half on the left. If you rotate it, set the CSS variable
 * `--angle` to that rotation, and its numerals stay upright.
 * @type {(tile: Schemas["Tile"], length?: number) => SVGGElement}
 */
export function drawTile({ left, right }, length = 2 * WIDTH) {
  const fit = Math.min(1, length / 2 / WIDTH);
  return svg(
    "g",
    {},
    svg("rect", { class: "body", x: 1 - length / 2, y: 1 - WIDTH / 2, width: length - 2, height: WIDTH - 2, rx: 13 }),
    svg("line", { class: "divider", y1: -38, y2: 38 }),
    svg("circle", { r: 4.5, fill: "#b8912f" }),
    half(left, -length / 4, fit),
    half(right, length / 4, fit),
  );
}

/** @type {(tile: Schemas["Tile"], isUpright?: boolean) => SVGSVGElement} A tile as a standalone SVG element. */
export function pictureOf(tile, isUpright = false) {
  const [width, height, angle] = isUpright ? [WIDTH, 2 * WIDTH, 90] : [2 * WIDTH, WIDTH, 0];
  const drawing = svg("g", { transform: `rotate(${angle})`, style: `--angle: ${angle}deg` }, drawTile(tile));
  return svg("svg", { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`, "aria-hidden": "true" }, drawing);
}

/**
 * Whether the pips of a set up to `maxPip` can be read on tiles that are `pixels` wide.
 * @type {(maxPip: number, pixels: number) => boolean}
 */
export const arePipsLegible = (maxPip, pixels) => pixels >= (maxPip <= 6 ? 17 : maxPip <= 9 ? 24 : 40);

/** @type {(tile: Schemas["Tile"]) => string} */
export const nameOf = ({ left, right }) => `${left}-${right}`;

/** @type {(tile: Schemas["Tile"]) => string} The same for a tile either way round. */
export const keyOf = ({ left, right }) => `${Math.min(left, right)}-${Math.max(left, right)}`;
