// Shows a tile that breaks a rule, and the violations under the table.

/** @import { Schemas } from "boneyard-api" */
/** @import { Violation } from "../shared/api.js" */
/** @import { Culprit } from "./examine.js" */
import { byId, html, svg } from "../shared/dom.js";
import { readTiles } from "../shared/notation.js";
import { ahead, freestOnTable, within } from "../shared/places.js";
import { WIDTH, drawTile, nameOf } from "../shared/tile.js";

const note = byId("violation", HTMLElement);

/** @type {Record<Schemas["Direction"], number>} */
const ROTATIONS = { right: 0, down: 90, left: 180, up: 270 };

/** @type {(play: unknown) => Schemas["Tile"] | undefined} */
export function tileOf(play) {
  const { left, right } = Object(play);
  const [entry, more] = readTiles(left === undefined ? String(JSON.stringify(play)) : `${left}-${right}`);
  return entry && !more && "tile" in entry ? entry.tile : undefined;
}

/** @type {(point: unknown) => boolean} */
const isPoint = (point) => Number.isFinite(Object(point).x) && Number.isFinite(Object(point).y);

/**
 * Where the bad tile is drawn: where it was put, or else just off the end that it was meant for.
 * @param {Culprit} culprit
 * @param {Schemas["LayoutAnswer"]} table
 * @param {boolean} keepsPoses Whether the table lies on the board that the snapshot's coordinates are for.
 * @returns {Schemas["Point"] & { rotation: number }}
 */
export function placeOfFault({ aim }, { ends, game }, keepsPoses) {
  const { board, tileSize, plays } = game;
  const end = ends.find(({ end }) => end === aim.end) ?? ends.find(({ end }) => end === plays.at(-1)?.end) ?? ends[0];
  const put = keepsPoses ? [aim.pose, aim.drop].find(isPoint) : undefined;
  const rotation = put && aim.pose ? Number(aim.pose.rotation) || 0 : ROTATIONS[end?.direction ?? "right"];
  if (put) return { x: within(put.x, board.x, board.width), y: within(put.y, board.y, board.height), rotation };
  if (!end) return { x: board.x + board.width / 2, y: board.y + board.height / 2, rotation };
  const { width, length } = tileSize;
  const beside = [1, -1].map((side) => ahead(end, -length / 2, side * (length + width / 2)));
  return { ...freestOnTable(game, [ahead(end, length / 2 + width), ...beside], length), rotation };
}

/** @type {(culprit: Culprit, place: ReturnType<typeof placeOfFault>, size: Schemas["TileSize"]) => SVGGElement} */
export function drawFault({ tile: written }, { x, y, rotation }, { width, length }) {
  const tile = tileOf(written);
  const attributes = {
    class: `bad ${tile ? "" : "unreadable"}`,
    role: "img",
    "aria-label": `The bad tile${tile ? `, ${nameOf(tile)}` : ""}`,
    transform: `translate(${x} ${y}) rotate(${rotation}) scale(${width / WIDTH})`,
    style: `--angle: ${rotation}deg`,
  };
  return svg("g", attributes, drawTile(tile ?? { left: 0, right: 0 }, (length / width) * WIDTH));
}

/** @param {Violation[]} violations */
export function showViolations(violations) {
  note.hidden = violations.length === 0;
  note.replaceChildren(
    ...violations.map(({ code, pointer, detail }) =>
      html("p", {}, html("code", {}, pointer ? `${code} at ${pointer}` : code), detail),
    ),
  );
}
