// Finds what there is to ask about in a text: a request, an answer, a game, a match, or a line of a server's log.

/** @import { Route } from "../shared/api.js" */
import { parsed } from "../shared/api.js";

/**
 * None of this is checked yet: the service does that.
 * @typedef {object} Found
 * @property {Route} route
 * @property {ReturnType<JSON["parse"]>} request
 * @property {string} [text] The request as it was written, if that is known.
 */

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(body: Record<string, unknown>) => Route} The route that a request is meant for, by its members. */
function routeOf(body) {
  /** @type {(...members: string[]) => boolean} */
  const has = (...members) => members.some((member) => member in body);
  if (has("match")) {
    if (has("log")) return has("seat") ? "match/review" : "match/replay";
    if (has("level", "effort") || (has("hand") && !has("seat", "board", "previous"))) return "match/hint";
    const hasOnlyRules = isObject(body.match) && Object.keys(body.match).join() === "rules";
    if (has("seed", "set") || (hasOnlyRules && !has("secret", "board", "seat"))) return "match/deal";
    return has("secret", "action") ? "match/act" : "match/view";
  }
  if (has("tile", "end", "pose", "drop")) return "validate";
  if (has("hand"))
    return has("game") && Object.keys(body).every((name) => /^(game|hand|seat)$/.test(name)) ? "moves" : "train";
  if (has("faces")) return "render";
  return has("relayout") ? "layout" : "validate";
}

/** @type {(value: Record<string, unknown>) => object | undefined} The request that `value` is, or that asks about it. */
function requestIn(value) {
  const { rules, game, match, plays, line, board, hand } = value;
  if (isObject(rules) && "variant" in rules) return { match: value };
  if (Array.isArray(plays) || Array.isArray(line) || (isObject(board) && !game && !match)) return { game: value };
  // Only answers have `moved`, and they have more members than a request may.
  if (isObject(game) && "moved" in value) return { game };
  return isObject(game) || isObject(match) || Array.isArray(hand) ? value : undefined;
}

/** @type {(json: unknown) => object | undefined} The least deeply nested request. */
function findRequest(json) {
  const values = [json];
  for (const value of values) {
    const request = isObject(value) ? requestIn(value) : undefined;
    if (request) return request;
    // Servers often log a body as text.
    if (typeof value === "string" && value.startsWith("{")) values.push(parsed(value));
    else if (typeof value === "object" && value !== null) Object.values(value).forEach((inner) => values.push(inner));
  }
  if (Array.isArray(json)) return { game: { plays: json } };
  return isObject(json) && isObject(json.rules) ? { game: json } : undefined;
}

/**
 * Reads JSON, perhaps in a Markdown fence or a curl command. It throws a SyntaxError if there is none.
 * @type {(typed: string) => Found | undefined}
 */
export function find(typed) {
  const unfenced = (/^ *```.*\n([^]*?)^ *```/m.exec(typed)?.[1] ?? typed).trim();
  const [, path, quoted] =
    /^curl\s[^]*?\/v1\/([a-z/]+)[^]*?\s(?:-d|--data\S*)\s+'((?:[^']|'\\'')*)'/.exec(unfenced) ?? [];
  const text = quoted?.replaceAll(String.raw`'\''`, "'") ?? unfenced;
  const json = JSON.parse(text);
  const request = path ? json : findRequest(json);
  if (!isObject(request)) return undefined;
  return {
    route: /** @type {Route | undefined} */ (path) ?? routeOf(request),
    request,
    text: request === json ? text : undefined,
  };
}
