// The calls to Boneyard. Each step of a match gives the next state, which only the server may see.

import { randomBytes } from "node:crypto";
import { answer, type Api, type Schemas } from "./boneyard.js";
import type { Screen } from "./protocol.js";

export type State = Schemas["MatchAnswer"];

export function deal(api: Api, match: Schemas["MatchInput"]): Promise<State> {
  return answer(api.POST("/v1/match/deal", { body: { match, seed: randomBytes(16).toString("hex") } }));
}

export function act(api: Api, { match, secret }: State, seat: number, action: Schemas["Action"]): Promise<State> {
  return answer(api.POST("/v1/match/act", { body: { match, secret, seat, action } }));
}

/** Plays for a bot, or for a player who has run out of time. */
export async function actByHint(api: Api, state: State, seat: number, level: Schemas["Level"]): Promise<State> {
  const body = { match: state.match, hand: state.secret.hands[seat] ?? [], level };
  return act(api, state, seat, (await answer(api.POST("/v1/match/hint", { body }))).action);
}

/** Somebody who looks at the match. A spectator has no seat. `previous` is the table that it was last sent. */
export type Viewer = { screen: Screen; seat?: number; previous?: Schemas["Game"] };

export async function viewOf(api: Api, { match, secret }: State, { screen, seat, previous }: Viewer) {
  const hand = seat === undefined ? undefined : secret.hands[seat];
  const view = await answer(api.POST("/v1/match/view", { body: { match, board: screen, seat, hand, previous } }));
  return { ...view, match, seat, hand };
}
