// The steps by which a match goes on. Each gives the next state, and changes nothing.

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
  // Another seed for each tile, or an easy bot would always pick the same place in its list.
  return (await call("match/hint", { match, hand, level, seed: match.game.plays.length })).action;
}
