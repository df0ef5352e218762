// Shows a tile that breaks a rule, with the violation beside it.

/** @import { Schemas } from "boneyard-api" */
/** @import { Fault } from "./examine.js" */
import { byId, html, svg } from "../shared/dom.js";
import { readTiles } from "../shared/notation.js";
import { ahead, around, freest, freestOnTable, overlap, within } from "../shared/places.js";
import { WIDTH, drawTile, nameOf } from "../shared/tile.js";

const stage = byId("inspect-stage", HTMLElement);
const note = byId("violation", HTMLElement);

/** @type {Record<Schemas["Direction"], number>} */
const ROTATIONS = { right: 0, down: 90, left: 180, up: 270 };
const NOTE_GAP = 10;

/** @type {(play: unknown) => Schemas["Tile"] | undefined} */
function tileOf(play) {
  const { left, right } = Object(play);
  const [entry, more] = readTiles(left === undefined ? JSON.stringify(play) : `${left}-${right}`);
  return entry && !more && "tile" in entry ? entry.tile : undefined;
}

/** @type {(point: unknown) => boolean} */
const isPoint = (point) => Number.isFinite(Object(point).x) && Number.isFinite(Object(point).y);

/**
 * Where the bad tile is drawn: where it was put, or else just off the end that it was meant for.
 * @param {Fault} fault
 * @param {Schemas["LayoutAnswer"]} table
 * @param {boolean} keepsPoses Whether the table lies on the board that the snapshot's coordinates are for.
 * @returns {Schemas["Point"] & { rotation: number }}
 */
export function placeOfFault({ aim }, { ends, game }, keepsPoses) {
  const { board, tileSize, plays } = game;
  const end = ends.find(({ end }) => end === aim?.end) ?? ends.find(({ end }) => end === plays.at(-1)?.end) ?? ends[0];
  const put = keepsPoses ? [aim?.pose, aim?.drop].find(isPoint) : undefined;
  const rotation = put && aim?.pose ? Number(aim.pose.rotation) || 0 : ROTATIONS[end?.direction ?? "right"];
  if (put) return { x: within(put.x, board.x, board.width), y: within(put.y, board.y, board.height), rotation };
  if (!end) return { x: board.x + board.width / 2, y: board.y + board.height / 2, rotation };
  const { width, length } = tileSize;
  const beside = [1, -1].map((side) => ahead(end, -length / 2, side * (length + width / 2)));
  return { ...freestOnTable(game, [ahead(end, length / 2 + width), ...beside], length), rotation };
}

/** @type {(fault: Fault, place: ReturnType<typeof placeOfFault>, size: Schemas["TileSize"]) => SVGGElement} */
export function drawFault({ play }, { x, y, rotation }, { width, length }) {
  const tile = tileOf(play);
  const attributes = {
    class: `bad ${tile ? "" : "unreadable"}`,
    role: "img",
    "aria-label": `The bad tile${tile ? `, ${nameOf(tile)}` : ""}`,
    transform: `translate(${x} ${y}) rotate(${rotation}) scale(${width / WIDTH})`,
    style: `--angle: ${rotation}deg`,
  };
  return svg("g", attributes, drawTile(tile ?? { left: 0, right: 0 }, (length / width) * WIDTH));
}

/** @type {(violations: Schemas["Violation"][], beside?: Element) => void} */
export function showViolations(violations, beside) {
  note.hidden = violations.length === 0;
  note.replaceChildren(
    ...violations.map(({ code, pointer, detail }) => html("p", {}, html("code", {}, `${code} at ${pointer}`), detail)),
  );
  const [area, size] = [stage.getBoundingClientRect(), note.getBoundingClientRect()];
  const tile = beside?.getBoundingClientRect();
  const { x, y, width, height } = tile ?? area;
  const [across, down] = tile ? [(width + size.width) / 2 + NOTE_GAP, (height + size.height) / 2 + NOTE_GAP] : [0, 0];
  /** @type {(right: number, lower: number) => Schemas["Rect"]} */
  const place = (right, lower) => {
    const wanted = around({ x: x + width / 2 + right * across, y: y + height / 2 + lower * down }, size);
    return {
      ...wanted,
      x: within(wanted.x, area.x, area.width - size.width),
      y: within(wanted.y, area.y, area.height - size.height),
    };
  };
  const places = [place(0, 1), place(0, -1), place(1, 0), place(-1, 0)];
  const [first = place(0, 1), ...others] = places.filter((place) => !tile || overlap(place, tile) === 0);
  const best = freest(
    [first, ...others],
    area,
    [...stage.querySelectorAll(".laid")].map((laid) => laid.getBoundingClientRect()),
  );
  note.style.translate = `${best.x - area.x}px ${best.y - area.y}px`;
}
