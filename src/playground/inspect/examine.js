// Asks the service to validate a snapshot, and keeps the legal part of it for drawing.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Found } from "./find.js" */
import { Refusal } from "../shared/api.js";

/**
 * @typedef {object} Fault
 * @property {Schemas["Violation"][]} violations
 * @property {unknown} [play] The tile at fault, as it was written, if it is a tile.
 * @property {Pick<Schemas["PlaceRequest"], "end" | "pose" | "drop">} [aim] Where it was meant to go.
 */
/**
 * `game` is the legal part of the snapshot, with any `line` converted to `plays`.
 * @typedef {{ game: Schemas["GameInput"], fault?: Fault }} Finding
 */

/** @type {(error: unknown) => Schemas["Violation"][]} */
function violationsIn(error) {
  if (error instanceof Refusal && error.violations.length > 0) return error.violations;
  throw error;
}

/** @type {(call: Call, request: Schemas["ValidateRequest"]) => Promise<Schemas["Violation"][]>} */
const violationsOf = (call, request) => call("validate", request).then(({ violations }) => violations, violationsIn);

/**
 * The index of the first tile at fault; Infinity if no violation points at a tile.
 * @type {(violations: Schemas["Violation"][]) => number}
 */
const culpritOf = (violations) =>
  Math.min(...violations.map(({ pointer }) => Number(/^\/game\/(?:plays|line)\/(\d+)/.exec(pointer)?.[1] ?? Infinity)));

/**
 * The game without the tile at `index` and those after it; in a `line`, those further from the opening tile.
 * @type {(game: Schemas["GameInput"], index: number) => Schemas["GameInput"]}
 */
function cut(game, index) {
  const { plays, line, openingIndex } = game;
  if (!line) return { ...game, plays: plays?.slice(0, index), markers: undefined };
  if (index < (openingIndex ?? (line.length - 1) / 2)) {
    return { ...game, line: line.slice(index + 1), openingIndex: openingIndex && openingIndex - index - 1 };
  }
  return { ...game, line: line.slice(0, index), openingIndex: index === openingIndex ? undefined : openingIndex };
}

/**
 * @param {Call} call
 * @param {Found} found
 * @returns {Promise<Finding | { game?: undefined, fault: Fault }>} No game, if the fault is in its board or rules.
 */
export async function examine(call, { game: sent, move, matchRules, act }) {
  let game = sent;
  if (matchRules && !game.rules) {
    const dealt = await call("match/deal", { match: { rules: matchRules }, seed: 0 }).catch(violationsIn);
    if (Array.isArray(dealt)) return { fault: { violations: dealt } };
    game = { ...game, rules: dealt.match.game.rules };
  }
  /** @type {Fault | undefined} */
  let fault;
  // Validate again after each cut. The service reports malformed tiles before it checks any rule, so an earlier tile
  // may turn out to be illegal as well.
  for (let violations; (violations = await violationsOf(call, { game })).length > 0;) {
    const index = culpritOf(violations);
    const play = (game.line ?? game.plays)?.[index];
    if (play === undefined) return { fault: { violations } };
    const own = violations.filter((violation) => culpritOf([violation]) === index);
    fault = (game.line && fault) || { violations: own, play, aim: /** @type {Fault["aim"]} */ (play) };
    game = cut(game, index);
  }
  if (act && !fault) {
    const acted = await call("match/act", act).catch(violationsIn);
    if (!Array.isArray(acted)) return { game: acted.match.game };
    fault = { violations: acted, play: act.action?.tile ?? undefined, aim: { end: act.action?.end } };
  }
  if (move?.tile && !fault) {
    const violations = await violationsOf(call, { game, ...move });
    if (violations.length === 0) return { game: (await call("place", { game, ...move, tile: move.tile })).game };
    fault = { violations, play: move.tile, aim: move };
  }
  return { game: game.line ? (await call("layout", { game })).game : game, fault };
}
