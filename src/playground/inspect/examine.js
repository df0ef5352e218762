// Asks the service for its verdict on a request, and keeps the legal part of its table for drawing.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call, Violation } from "../shared/api.js" */
/** @import { Found } from "./find.js" */
import { violationsIn } from "../shared/api.js";

/**
 * @typedef {object} Culprit The tile that a violation points at.
 * @property {unknown} tile As it was written.
 * @property {Pick<Schemas["PlaceRequest"], "end" | "pose" | "drop">} aim Where it was meant to go.
 */
/**
 * @typedef {object} Finding
 * @property {Violation[]} violations The verdict.
 * @property {Culprit} [culprit]
 * @property {Schemas["GameInput"]} [game] The legal part of its table, if there is one.
 * @property {Schemas["ReplayRequest"]} [record] In place of `game`, the legal part of its log.
 */

/** @type {(violations: Violation[], list: RegExp) => number} The first index in `list` that is at fault, or Infinity. */
const faultyIn = (violations, list) =>
  Math.min(...violations.map(({ pointer }) => Number(list.exec(pointer)?.[1] ?? Infinity)));

const TILES = /\/game\/(?:plays|line)\/(\d+)/;

/**
 * Lays `game` out, leaving out what `cut` takes away for each tile that is refused. It asks again after each cut, since
 * the service names malformed tiles before it checks any rule.
 * @template Game
 * @param {Game | undefined} game
 * @param {(game: Game) => Promise<Schemas["LayoutAnswer"]>} lay
 * @param {(game: Game, index: number) => Game | undefined} cut
 * @returns {Promise<Schemas["Game"] | undefined>}
 */
async function legalPart(game, lay, cut) {
  if (!game) return undefined;
  const table = await lay(game).catch(violationsIn);
  if (!Array.isArray(table)) return table.game;
  const index = faultyIn(table, TILES);
  return index < Infinity ? legalPart(cut(game, index), lay, cut) : undefined;
}

/** @type {<Game extends { plays?: unknown[] | null }>(game: Game, index: number) => Game} */
const cutPlays = (game, index) => ({ ...game, plays: game.plays?.slice(0, index), markers: undefined });

/** @type {(game: Schemas["GameInput"], index: number) => Schemas["GameInput"] | undefined} */
function cutLine(game, index) {
  const opening = game.openingIndex ?? 0;
  if (index > opening) return { ...game, line: game.line?.slice(0, index) };
  return index < opening
    ? { ...game, line: game.line?.slice(index + 1), openingIndex: opening - index - 1 }
    : undefined;
}

/**
 * A broken line keeps the tile that opened it: the one that was named, or else the first from the middle that can.
 * @type {(call: Call, game: Schemas["GameInput"], index: number) => Promise<Omit<Finding, "violations">>}
 */
async function brokenLine(call, game, index) {
  const line = game.line ?? [];
  const fromMiddle = [...line.keys()].sort(
    (a, b) => Math.abs(2 * a + 1 - line.length) - Math.abs(2 * b + 1 - line.length),
  );
  for (const openingIndex of typeof game.openingIndex === "number" ? [game.openingIndex] : fromMiddle) {
    /** @type {Schemas["GameInput"]} */
    const opened = { ...game, openingIndex };
    const legal = await legalPart(opened, (game) => call("layout", { game }), cutLine);
    if (legal)
      return { game: legal, culprit: { tile: line[index], aim: { end: index < openingIndex ? "top" : "bottom" } } };
  }
  return { game: { board: game.board, rules: game.rules }, culprit: { tile: line[index], aim: {} } };
}

/** @type {(call: Call, match: Schemas["MatchInput"], board?: Schemas["BoardInput"]) => Promise<Schemas["Game"] | undefined>} */
export const tableOf = (call, { rules, game }, board) =>
  legalPart(game ?? {}, async (game) => (await call("match/view", { match: { rules, game }, board })).table, cutPlays);

/** @type {(call: Call, found: Found) => Promise<Finding>} */
export async function examine(call, { route, request, text }) {
  const answer = Object(await call(route, text ?? request).catch((error) => ({ violations: violationsIn(error) })));
  /** @type {Violation[]} */
  const violations = answer.violations ?? [];
  const { match, secret, log, board, relayout, action, tile } = request;
  const sent = Object(match ? match.game : request.game);

  if (Array.isArray(log)) {
    const index = faultyIn(violations, /^\/log\/(\d+)/);
    const record =
      violations.length === 0 || index < Infinity ? { match, secret, log: log.slice(0, index) } : undefined;
    return { violations, record, culprit: log[index]?.tile && { tile: log[index].tile, aim: log[index] } };
  }
  const index = faultyIn(violations, TILES);
  if (Array.isArray(sent.line) && index < Infinity) return { violations, ...(await brokenLine(call, sent, index)) };

  const [play, move] = [sent.plays?.[index], action ?? request];
  const blamesMove = violations.some(({ pointer }) => /^\/(action|tile|end|pose|drop)\b/.test(pointer));
  const culprit =
    index < Infinity
      ? { tile: play, aim: Object(play) }
      : blamesMove && move.tile
        ? { tile: move.tile, aim: move }
        : undefined;
  if (match)
    return { violations, culprit, game: answer.table?.game ?? (await tableOf(call, answer.match ?? match, board)) };
  if (tile && violations.length === 0) {
    return { violations, game: answer.game ?? (await call("place", text ?? request)).game };
  }
  const lay = (/** @type {Schemas["GameInput"]} */ game) => call("layout", { game, relayout: relayout === true });
  const before = index < Infinity ? cutPlays(sent, index) : request.game;
  return { violations, culprit, game: await legalPart(before, lay, cutPlays) };
}
