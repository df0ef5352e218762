// Chooses the part of a board to show, so that small tiles can be read.

/** @import { Schemas } from "boneyard-api" */
import { within } from "../shared/places.js";

/** Zooming in stops when tiles are this many pixels wide. */
const WIDEST_TILE = 44;

/**
 * @param {Schemas["LayoutAnswer"]} table
 * @param {Schemas["Point"] | undefined} extra Another place that must be in view.
 * @param {HTMLElement} stage
 * @returns {Schemas["Rect"] | undefined} A rectangle inside the board, with the same aspect ratio.
 */
export function frameOf({ bounds, game: { board, tileSize } }, extra, stage) {
  if (!bounds) return undefined;
  const xs = [bounds.x, bounds.x + bounds.width, extra?.x ?? bounds.x];
  const ys = [bounds.y, bounds.y + bounds.height, extra?.y ?? bounds.y];
  /** @type {(values: number[]) => number} */
  const span = (values) => Math.max(...values) - Math.min(...values) + 2 * tileSize.length;
  const tilePixels = tileSize.width * Math.min(stage.clientWidth / board.width, stage.clientHeight / board.height);
  const share = Math.min(1, Math.max(span(xs) / board.width, span(ys) / board.height, tilePixels / WIDEST_TILE));
  /** @type {(values: number[], from: number, size: number) => number} */
  const start = (values, from, size) => {
    const centred = (Math.min(...values) + Math.max(...values) - share * size) / 2;
    return within(centred, from, size - share * size);
  };
  const [x, y] = [start(xs, board.x, board.width), start(ys, board.y, board.height)];
  return { x, y, width: share * board.width, height: share * board.height };
}
