// Finds the game in a piece of JSON: a game, a list of plays, a request, an answer, a match, or a log entry with one.

/** @import { Schemas } from "boneyard-api" */
import { parsed } from "../shared/api.js";

/**
 * None of this is checked yet: the service does that.
 * @typedef {object} Found
 * @property {Schemas["GameInput"]} game
 * @property {Omit<Schemas["ValidateRequest"], "game">} [move] The move of a request.
 * @property {Schemas["MatchRulesInput"]} [matchRules] The match's rules, from which the service derives `game.rules`.
 * @property {Schemas["ActRequest"]} [act] A match with its secret, and perhaps an action.
 */

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => value is { rules: unknown, game?: unknown }} */
const isMatch = (value) => isObject(value) && isObject(value.rules) && "variant" in value.rules;

/** @type {(value: unknown) => boolean} */
const hasOnlyRules = (value) => isObject(value) && Object.keys(value).every((member) => member === "rules");

/** @type {(value: Record<string, unknown>) => object | undefined} */
function gameIn(value) {
  const { game, tile, end, pose, drop, seat, hand, match, secret, action, plays, line, board } = value;
  if (isMatch(match) && secret) return { ...gameIn(match), act: { match, secret, seat, action } };
  if (isMatch(value)) return { game: game ?? {}, matchRules: value.rules };
  if (Array.isArray(plays) || Array.isArray(line) || (isObject(board) && !game)) return { game: value };
  if (isObject(game) && tile) return { game, move: { tile, end, pose, drop, seat, hand } };
  return hasOnlyRules(game) ? { game } : undefined;
}

/**
 * Returns the least deeply nested game that has a play, a move or an action, or else the least deeply nested of all.
 * @type {(json: unknown) => Found | undefined}
 */
export function findGame(json) {
  /** @type {Found[]} */
  const games = [];
  const values = [json];
  for (const value of values) {
    const found = isObject(value) ? gameIn(value) : undefined;
    if (found) games.push(/** @type {Found} */ (found));
    // Logs often hold a body as text.
    else if (typeof value === "string" && value.startsWith("{")) values.push(parsed(value));
    else if (typeof value === "object" && value !== null) Object.values(value).forEach((inner) => values.push(inner));
  }
  const begun = games.find(({ game, move, act }) => (game.plays ?? game.line)?.length || move || act?.action);
  if (games.length > 0) return begun ?? games[0];
  if (Array.isArray(json)) return { game: { plays: json } };
  return isObject(json) && hasOnlyRules(json) ? { game: json } : undefined;
}
