// How the player has arranged the hand. It outlasts a reload, and the service is sent the hand in this order, since that
// chooses among trains that are equally good.

/** @import { Schemas } from "boneyard-api" */
import { parsed } from "../shared/api.js";
import { recall, remember } from "../shared/memory.js";
import { keyOf } from "../shared/tile.js";

const stored = parsed(recall("hand") ?? "");

/** @type {Schemas["Tile"][]} With the tiles played since it was chosen, so that Undo puts them back in their places. */
let order = Array.isArray(stored?.order) ? stored.order.map(Object) : [];
let isSorted = stored?.isSorted === true;

/** @type {(tile: Schemas["Tile"]) => number} */
const placeOf = (tile) => order.findIndex((known) => keyOf(known) === keyOf(tile));

/** @type {(tiles: Schemas["Tile"][], sorted?: boolean) => void} Each tile is the way round that the player holds it. */
export function setOrder(tiles, sorted = isSorted) {
  [order, isSorted] = [tiles.map(({ left, right }) => ({ left, right })), sorted];
  remember("hand", JSON.stringify({ order, isSorted }));
}

/** Whether the player has asked for the best train in this round. */
export const wantsTrain = () => isSorted;

/** @type {(tiles: Schemas["Tile"][]) => Schemas["Tile"][]} A tile without a place goes before the one that follows it. */
export function inOrder(tiles) {
  const placed = tiles.filter((tile) => placeOf(tile) >= 0).sort((one, other) => placeOf(one) - placeOf(other));
  for (const [index, tile] of tiles.entries()) {
    const next = tiles.slice(index).find((later) => placed.includes(later));
    if (next !== tile) placed.splice(next ? placed.indexOf(next) : placed.length, 0, tile);
  }
  return placed;
}

/** @type {(tile: Schemas["Tile"]) => Schemas["Tile"]} */
export const asHeld = (tile) => order[placeOf(tile)] ?? tile;
