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

const [TILES, ENTRIES] = [/\/game\/(?:plays|line)\/(\d+)/, /^\/log\/(\d+)/];

/**
 * Asks about `sent`, leaving out what `cut` takes away for each entry of `list` that is refused. It asks again after each cut,
 * since the service names malformed entries before it checks any rule. `earlier` has what the last cut was for.
 * @template Sent, Answer
 * @param {Sent | undefined} sent
 * @param {(sent: Sent) => Promise<Answer>} ask
 * @param {(sent: Sent, index: number) => Sent | undefined} cut
 * @param {RegExp} list
 * @param {Violation[]} earlier
 * @returns {Promise<{ sent?: Sent, answer?: Answer, earlier: Violation[] }>}
 */
async function legalPart(sent, ask, cut, list = TILES, earlier = []) {
  if (!sent) return { earlier };
  const { answer, violations } = await ask(sent).then(
    (answer) => ({ answer, violations: undefined }),
    (error) => ({ answer: undefined, violations: violationsIn(error) }),
  );
  if (!violations) return { sent, answer, earlier };
  const index = faultyIn(violations, list);
  return index < Infinity ? legalPart(cut(sent, index), ask, cut, list, violations) : { earlier };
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
    const legal = (await legalPart(opened, (game) => call("layout", { game }), cutLine)).answer?.game;
    if (legal)
      return { game: legal, culprit: { tile: line[index], aim: { end: index < openingIndex ? "top" : "bottom" } } };
  }
  return { game: { board: game.board, rules: game.rules }, culprit: { tile: line[index], aim: {} } };
}

/** @type {(call: Call, match: Schemas["MatchInput"], board?: Schemas["BoardInput"]) => (game: Schemas["MatchGameInput"]) => Promise<Schemas["LayoutAnswer"]>} */
export const viewer =
  (call, { rules }, board) =>
  async (game) =>
    (await call("match/view", { match: { rules, game }, board })).table;

/** @type {(call: Call, request: Found["request"], verdict: Violation[]) => Promise<Finding>} */
async function examineLog(call, { match, secret, log }, verdict) {
  if (verdict.length === 0) return { violations: verdict, record: { match, secret, log } };
  /** @type {(record: Schemas["ReplayRequest"], index: number) => Schemas["ReplayRequest"]} */
  const cut = (record, index) => ({ ...record, log: record.log.slice(0, index) });
  /** @type {(record: Schemas["ReplayRequest"]) => Promise<unknown>} An empty log without hands has nothing to replay. */
  const ask = async (record) => (record.log.length > 0 || secret) && call("match/replay", record);
  const { sent, earlier } = await legalPart(cut({ match, secret, log }, faultyIn(verdict, ENTRIES)), ask, cut, ENTRIES);
  const entry = sent && log[sent.log.length];
  return {
    violations: [...earlier, ...verdict],
    record: sent,
    culprit: entry?.tile && { tile: entry.tile, aim: entry },
  };
}

/**
 * A match has no board, so unless its request names one, it is laid out on `screen`.
 * @type {(call: Call, found: Found, screen: Schemas["BoardInput"]) => Promise<Finding>}
 */
export async function examine(call, { route, request, text }, screen) {
  const answer = Object(await call(route, text ?? request).catch((error) => ({ violations: violationsIn(error) })));
  /** @type {Violation[]} */
  const verdict = answer.violations ?? [];
  const { match, log, board, relayout, action, tile } = request;
  if (Array.isArray(log)) return examineLog(call, request, verdict);
  if (answer.table && board) return { violations: verdict, game: answer.table.game };
  if (tile && verdict.length === 0)
    return { violations: verdict, game: answer.game ?? (await call("place", text ?? request)).game };

  const [sent, index] = [match ? Object((answer.match ?? match).game) : request.game, faultyIn(verdict, TILES)];
  if (Array.isArray(sent?.line) && index < Infinity)
    return { violations: verdict, ...(await brokenLine(call, sent, index)) };
  /** @type {(game: typeof sent) => Promise<Schemas["LayoutAnswer"]>} */
  const lay = match
    ? viewer(call, answer.match ?? match, board ?? screen)
    : (game) => call("layout", { game, relayout: relayout === true });
  const legal = await legalPart(index < Infinity ? cutPlays(sent, index) : sent, lay, cutPlays);

  // The first tile that cannot be laid is the bad one, even if the service named a later one first.
  const [play, move] = [legal.sent && sent.plays?.[legal.sent.plays?.length], action ?? request];
  const blamesMove = move.tile && verdict.some(({ pointer }) => /^\/(action|tile|end|pose|drop)\b/.test(pointer));
  const culprit =
    play !== undefined ? { tile: play, aim: Object(play) } : blamesMove ? { tile: move.tile, aim: move } : undefined;
  return { violations: verdict.length > 0 ? [...legal.earlier, ...verdict] : [], culprit, game: legal.answer?.game };
}
