// The API calls that advance a match. They return their result, and change no state themselves.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
import { fixedSeed } from "../shared/seed.js";
import { inOrder } from "./order.js";
import { YOU, isSamePlay } from "./scene.js";
import { learnSides } from "./sides.js";
import { describeEvents } from "./words.js";

/** @typedef {{ match: Schemas["MatchInput"], log: Schemas["LogEntry"][] }} RoundLog A round from its deal on. It is all that is stored. */
/** @typedef {{ record: RoundLog, state: Schemas["MatchAnswer"], round: Schemas["Event"][], news: string }} Step `round` has every event since the deal. */

/** @type {(call: Call, match: Schemas["MatchInput"]) => Promise<Step>} */
export async function deal(call, match) {
  const state = await call("match/deal", { match, seed: fixedSeed() });
  await learnSides(call, state.match.rules);
  // The answer's rules say all that the log was played by, whatever the defaults become.
  const start = { ...match, rules: state.match.rules };
  const log = [{ type: /** @type {const} */ ("deal"), seed: state.secret.seed }];
  return { record: { match: start, log }, state, round: state.events, news: describeEvents(state) };
}

/** @type {(call: Call, step: Step, action: Schemas["Action"]) => Promise<Step>} */
export async function act(call, { record, round, state: { match, secret, actions } }, { type, tile, end }) {
  const action = { type, tile, end };
  const state = await call("match/act", { match, secret, seat: match.turn?.seat, action });
  await learnSides(call, state.match.rules);
  const lost = actions.find((other) => (tile ? isSamePlay(action, other) : other.type === type))?.pastTarget;
  const loss = lost ? ` That is worth ${lost}, but scores nothing, since nobody may pass ${match.rules.target}.` : "";
  return {
    record: { ...record, log: [...record.log, action] },
    state,
    round: [...round, ...state.events],
    news: describeEvents(state) + loss,
  };
}

/** @type {(call: Call, record: RoundLog, news: string) => Promise<Step>} */
export async function replay(call, record, news) {
  const state = await call("match/replay", record);
  await learnSides(call, state.match.rules);
  return { record, state, round: state.events, news };
}

/** @type {(call: Call, step: Step, skill?: number) => Promise<Schemas["HintAnswer"]>} By default it is a strong one. */
export function hintFor(call, { state: { match, secret } }, skill) {
  const [seat, hand] = [match.turn?.seat, secret.hands[match.turn?.seat ?? YOU] ?? []];
  return call("match/hint", { match, hand: seat === YOU ? inOrder(hand) : hand, skill });
}
