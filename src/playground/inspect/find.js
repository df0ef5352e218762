// Finds the game in a piece of JSON: a bare game or list of plays, a request, an answer, a match, or a log around one.

/** @import { Schemas } from "boneyard-api" */

/**
 * None of this is checked yet: the service does that.
 * @typedef {object} Found
 * @property {Schemas["GameInput"]} game
 * @property {Omit<Schemas["ValidateRequest"], "game">} [move] The move of a request.
 * @property {Schemas["MatchRulesInput"]} [matchRules] From which the game's own rules follow.
 */

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: Record<string, unknown>) => object | undefined} */
function gameIn(value) {
  const { game, rules, tile, end, pose, drop, seat, hand } = value;
  if (isObject(rules) && "variant" in rules) return { game: game ?? {}, matchRules: rules };
  if (["plays", "line", "board"].some((member) => member in value)) return { game: value };
  if (isObject(game) && tile) return { game, move: { tile, end, pose, drop, seat, hand } };
  return isObject(game) && Object.keys(game).every((member) => member === "rules") ? { game } : undefined;
}

/** @type {(json: unknown) => Found | undefined} The outermost game. */
export function findGame(json) {
  const values = [json];
  for (const value of values) {
    const found = isObject(value) ? gameIn(value) : undefined;
    if (found) return /** @type {Found} */ (found);
    if (typeof value === "object" && value !== null) Object.values(value).forEach((inner) => values.push(inner));
  }
  if (Array.isArray(json)) return { game: { plays: json } };
  return isObject(json) && Object.keys(json).every((member) => member === "rules") ? { game: json } : undefined;
}
