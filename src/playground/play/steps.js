// The API calls that advance a match. They return their result, and change no state themselves.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
import { fixedSeed } from "../shared/seed.js";
import { describeEvents } from "./words.js";

/** @typedef {{ match: Schemas["MatchInput"], log: Schemas["LogEntry"][] }} RoundLog A round from its deal on. It is all that is stored. */
/** @typedef {{ record: RoundLog, state: Schemas["MatchAnswer"], news: string }} Step */

/** @type {(call: Call, match: Schemas["MatchInput"]) => Promise<Step>} */
export async function deal(call, match) {
  const state = await call("match/deal", { match, seed: fixedSeed() });
  return { record: { match, log: [{ type: "deal", seed: state.secret.seed }] }, state, news: describeEvents(state) };
}

/** @type {(call: Call, step: Step, action: Schemas["Action"]) => Promise<Step>} */
export async function act(call, { record, state: { match, secret } }, { type, tile, end }) {
  const state = await call("match/act", { match, secret, seat: match.turn?.seat, action: { type, tile, end } });
  return { record: { ...record, log: [...record.log, { type, tile, end }] }, state, news: describeEvents(state) };
}

/** @type {(call: Call, record: RoundLog, news: string) => Promise<Step>} */
export const replay = async (call, record, news) => ({ record, state: await call("match/replay", record), news });

/** @type {(call: Call, step: Step, level: Schemas["Level"]) => Promise<Schemas["HintAnswer"]>} */
export function hintFor(call, { state: { match, secret } }, level) {
  return call("match/hint", { match, hand: secret.hands[match.turn?.seat ?? 0] ?? [], level });
}
