// Shuffles a set. `?seed=1` in the address makes the deals repeat.

/** @import { Schemas } from "boneyard-api" */

let state = Number(new URLSearchParams(location.search).get("seed")) || Math.floor(Math.random() * 2 ** 32);

/** @returns {number} From 0 up to 1. */
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

/**
 * @param {number} maxPip
 * @returns {Schemas["Tile"][]}
 */
export function shuffledSet(maxPip) {
  /** @type {Schemas["Tile"][]} */
  const tiles = [];
  for (let left = 0; left <= maxPip; left++) {
    for (let right = 0; right <= left; right++) {
      tiles.splice(Math.floor(random() * (tiles.length + 1)), 0, { id: tiles.length, left, right });
    }
  }
  return tiles;
}
