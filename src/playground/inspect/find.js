// Finds what there is to ask about in a text: a request, an answer, a game, a match, or a line of a server's log.

/** @import { Schemas } from "boneyard-api" */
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
    if (has("log")) return body.seat !== undefined ? "match/review" : "match/replay";
    if (has("level", "skill", "effort") || (has("hand") && !has("seat", "board", "previous"))) return "match/hint";
    const hasOnlyRules = isObject(body.match) && Object.keys(body.match).join() === "rules";
    if (has("seed", "set") || (hasOnlyRules && !has("secret", "board", "seat"))) return "match/deal";
    return has("secret", "action") ? "match/act" : "match/view";
  }
  if (has("rules")) return "match/rules";
  if (has("tile", "end", "pose", "drop")) return "validate";
  if (has("hand"))
    return has("game") && Object.keys(body).every((name) => /^(game|hand|seat)$/.test(name)) ? "moves" : "train";
  if (has("faces")) return "render";
  return has("relayout") ? "layout" : "validate";
}

/** @type {(value: Record<string, unknown>) => object | undefined} The request that `value` is, or that asks about it. */
function requestIn(value) {
  const { rules, game, match, plays, line, board, hand } = value;
  if (isObject(rules) && "variant" in rules) {
    const { log, secret, seat, ...rest } = value;
    if (Array.isArray(log)) return { match: rest, secret, log, seat };
    return Object.keys(value).length === 1 ? value : { match: value };
  }
  if (Array.isArray(plays) || Array.isArray(line) || (isObject(board) && !game && !match)) return { game: value };
  // Only answers have `moved`, and they have more members than a request may.
  if (isObject(game) && "moved" in value) return { game };
  // The npm package saves its bots' strength beside a match, and no route takes that.
  if (isObject(match) && "bots" in value) return { match, secret: value.secret };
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

/** @type {(text: string) => string[]} The outermost spans of `text` that lie in brackets. The last may never close. */
function bracketed(text) {
  const spans = [];
  let [depth, start, isQuoted] = [0, 0, false];
  for (const { 0: mark, index } of text.matchAll(/\\.|["[\]{}]/gs)) {
    if (mark === '"' && depth > 0) isQuoted = !isQuoted;
    else if (!isQuoted && "[{".includes(mark) && depth++ === 0) start = index;
    else if (!isQuoted && "]}".includes(mark) && depth > 0 && --depth === 0) spans.push(text.slice(start, index + 1));
  }
  return depth > 0 ? [...spans, text.slice(start)] : spans;
}

/** @type {(typed: string) => string} A command without the escapes that its shell would take out. */
function unescaped(typed) {
  if (!/\bcurl\b/.test(typed) || parsed(typed) !== undefined) return typed;
  return typed
    .replaceAll(String.raw`'\''`, "'")
    .replaceAll(/(?<=\s)"([[{](?:[^"\\]|\\.)*\\"(?:[^"\\]|\\.)*)"/gs, (_, body) =>
      body.replaceAll(/\\(["\\$`])/g, "$1"),
    );
}

/** A log was found, but not the rules without which it cannot be replayed. */
export class LoneLog extends Error {}

/** @type {(json: unknown) => boolean} */
const isLog = (json) =>
  Array.isArray(json) && json.length > 0 && json.every((entry) => typeof entry?.type === "string");

/**
 * Finds JSON wherever it is in a text, and the route if a command names one. It throws a SyntaxError if there is no JSON.
 * @type {(typed: string) => Found | undefined}
 */
export function find(typed) {
  const whole = unescaped(typed);
  const spans = parsed(whole) === undefined ? bracketed(whole) : [whole];
  const around = spans.reduce((rest, span) => rest.replace(span, ""), whole);
  const path = /\b(curl|POST)\b/.test(around) ? /\/v1\/([a-z]+(?:\/[a-z]+)?)/.exec(around)?.[1] : undefined;
  const texts = spans.filter((span) => parsed(span) !== undefined);
  // An object is likelier to be what is meant than a list, such as the [1] of a footnote.
  for (const text of [...texts.filter((text) => text.startsWith("{")), ...texts]) {
    const json = parsed(text);
    const request = path ? json : isLog(json) ? undefined : findRequest(json);
    if (!isObject(request)) continue;
    const route = /** @type {Route | undefined} */ (path) ?? routeOf(request);
    return { route, request, text: request === json ? text : undefined };
  }
  if (texts.map(parsed).some((json) => isLog(json) || isLog(json?.log))) throw new LoneLog();
  if (texts.length === 0) JSON.parse(spans[0] ?? whole);
  return undefined;
}

/**
 * The same request for another screen. Poses belong to the board that they were laid on, so they are left out.
 * @type {(found: Found, boardFor: (game: Schemas["GameInput"]) => Schemas["BoardInput"]) => Found}
 */
export function onScreen(found, boardFor) {
  const { game } = found.request;
  if (!isObject(game)) return found;
  const bare = (/** @type {unknown} */ play) => (isObject(play) ? { ...play, pose: undefined } : play);
  const moved = {
    ...game,
    board: boardFor(game),
    tileSize: undefined,
    plays: Array.isArray(game.plays) ? game.plays.map(bare) : game.plays,
  };
  return { route: found.route, request: { ...found.request, game: moved, pose: undefined, drop: undefined } };
}
