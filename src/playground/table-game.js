// A game for one player. Each function gives a new state, so undoing is going back to an earlier one.

/** @import { Schemas } from "boneyard-api" */
import { call } from "./api.js";
import { shuffledSet } from "./deck.js";

/**
 * @typedef {object} State
 * @property {Schemas["BoardInput"]} board The board that was asked for.
 * @property {Schemas["Game"]} game
 * @property {number[]} moved The plays that had to move to reach this state.
 * @property {Schemas["Tile"][]} hand
 * @property {Schemas["Tile"][]} stock
 * @property {number} trainLength How many tiles of the hand, from the first, are a hinted train.
 */

const HAND_SIZE = 7;

/**
 * @param {Schemas["BoardInput"]} board
 * @param {{ maxPip: number, spinner: boolean }} rules
 * @returns {Promise<State>}
 */
export async function deal(board, rules) {
  const { game } = await call("layout", { game: { board, rules } });
  const set = shuffledSet(rules.maxPip);
  return { board, game, moved: [], hand: set.slice(0, HAND_SIZE), stock: set.slice(HAND_SIZE), trainLength: 0 };
}

/** @type {(state: State) => State} */
export function draw(state) {
  return {
    ...state,
    moved: [],
    hand: [...state.hand, ...state.stock.slice(0, 1)],
    stock: state.stock.slice(1),
    trainLength: 0,
  };
}

/**
 * Plays a tile, or throws the service's reason why not.
 * @param {State} state
 * @param {Pick<Schemas["PlaceRequest"], "tile" | "end" | "drop">} move
 * @returns {Promise<State>}
 */
export async function play(state, move) {
  const request = { game: state.game, hand: state.hand, ...move };
  // `place` gives the same reasons, but with a 422, which browsers log as an error.
  const { violations } = await call("validate", request);
  if (violations.length > 0) throw new Error(violations.map(({ detail }) => detail).join(". "));
  const { game, moved, hand = [] } = await call("place", request);
  const followsHint = state.trainLength > 0 && state.hand[0]?.id === move.tile.id;
  return { ...state, game, moved, hand, trainLength: followsHint ? state.trainLength - 1 : 0 };
}

/**
 * Puts the best train first in the hand.
 * @param {State} state
 * @returns {Promise<{ state: State, best: Schemas["TrainAnswer"] }>}
 */
export async function hint(state) {
  const best = await call("train", { game: state.game, hand: state.hand });
  const hand = best.hand.map(({ id, left, right }) => ({ id, left, right }));
  return { state: { ...state, moved: [], hand, trainLength: best.length }, best };
}

/**
 * Lays the game afresh, if `board` is not the one that it lies on.
 * @param {State} state
 * @param {Schemas["BoardInput"]} board
 * @returns {Promise<State>}
 */
export async function fit(state, board) {
  if (JSON.stringify(board) === JSON.stringify(state.board)) return state;
  const { game } = await call("layout", { game: { ...state.game, board }, relayout: true });
  return { ...state, board, game, moved: [] };
}
