// The API calls that advance a match. They return their result, and change no state themselves.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
import { fixedSeed } from "../shared/seed.js";
import { inOrder } from "./order.js";
import { YOU } from "./scene.js";
import { describeEvents } from "./words.js";

/** @typedef {{ match: Schemas["MatchInput"], log: Schemas["LogEntry"][] }} RoundLog A round from its deal on. It is all that is stored. */
/** @typedef {{ record: RoundLog, state: Schemas["MatchAnswer"], news: string }} Step */

/** @type {(call: Call, match: Schemas["MatchInput"]) => Promise<Step>} */
export async function deal(call, match) {
  const state = await call("match/deal", { match, seed: fixedSeed() });
  // The answer's rules say all that the log was played by, whatever the defaults become.
  const start = { ...match, rules: state.match.rules };
  const log = [{ type: /** @type {const} */ ("deal"), seed: state.secret.seed }];
  return { record: { match: start, log }, state, news: describeEvents(state) };
}

/** @type {(call: Call, step: Step, action: Schemas["Action"]) => Promise<Step>} */
export async function act(call, { record, state: { match, secret } }, { type, tile, end }) {
  const request = { match, secret, seat: match.turn?.seat, action: { type, tile, end } };
  const state = await call("match/act", request);
  const news = `${describeEvents(state)} ${await overshoot(call, request, state)}`.trim();
  return { record: { ...record, log: [...record.log, { type, tile, end }] }, state, news };
}

/**
 * Says so if an exact target has cost an action its points. The service tells what it would have scored without one.
 * @type {(call: Call, request: Schemas["ActRequest"], state: Schemas["MatchAnswer"]) => Promise<string>}
 */
async function overshoot(call, request, { match: { rules }, events }) {
  if (!rules.exactTarget || events.some(({ type }) => type === "score")) return "";
  const freely = await call("match/act", {
    ...request,
    match: { ...request.match, rules: { ...rules, exactTarget: false } },
  });
  const lost = freely.events.find(({ type, reason }) => type === "score" && reason !== "round");
  return lost ? `That is worth ${lost.points}, but scores nothing, since nobody may pass ${rules.target}.` : "";
}

/** @type {(call: Call, record: RoundLog, news: string) => Promise<Step>} */
export const replay = async (call, record, news) => ({ record, state: await call("match/replay", record), news });

/** @type {(call: Call, step: Step, skill?: number) => Promise<Schemas["HintAnswer"]>} By default it is a strong one. */
export function hintFor(call, { state: { match, secret } }, skill) {
  const [seat, hand] = [match.turn?.seat, secret.hands[match.turn?.seat ?? YOU] ?? []];
  return call("match/hint", { match, hand: seat === YOU ? inOrder(hand) : hand, skill });
}
