// The API calls that advance a match. They return their result, and change no state themselves.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
import { newSeed } from "../shared/seed.js";
import { describeAction, describeDeal } from "./words.js";

/** @typedef {{ state: Schemas["MatchAnswer"], news: string }} Step */

/** @type {(call: Call, match: Schemas["MatchInput"]) => Promise<Step>} */
export async function deal(call, match) {
  const state = await call("match/deal", { match, seed: newSeed() });
  return { state, news: describeDeal(state.match) };
}

/** @type {(call: Call, state: Schemas["MatchAnswer"], action: Schemas["Action"]) => Promise<Step>} */
export async function act(call, { match, secret }, action) {
  const state = await call("match/act", { match, secret, seat: match.turn?.seat, action });
  return { state, news: describeAction(match, action, state) };
}

/** @type {(call: Call, state: Schemas["MatchAnswer"], level: Schemas["Level"]) => Promise<Schemas["Action"]>} */
export async function choose(call, { match, secret }, level) {
  const hand = secret.hands[match.turn?.seat ?? 0] ?? [];
  // Change the seed with each tile played, or an easy bot would always pick the same index in its list of actions.
  return (await call("match/hint", { match, hand, level, seed: match.game.plays.length })).action;
}
