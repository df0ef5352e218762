// The generated types carry a whole match, with no cast.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, connect, type Schemas } from "./client.js";
import { startServer } from "./harness.js";

const api = connect(await startServer());

test("a typed client plays a match of Mexican Train, and lays its table out", async () => {
  const rules = { variant: "mexican_train", rounds: 2 } as const;
  let state = await answer(api.POST("/v1/match/deal", { body: { match: { rules }, seed: "first" } }));
  while (state.match.status !== "match_over") {
    const { match, secret, actions } = state;
    state = match.turn
      ? await answer(api.POST("/v1/match/act", { body: { match, secret, seat: match.turn.seat, action: actions[0] } }))
      : await answer(api.POST("/v1/match/deal", { body: { match, seed: match.round } }));
  }
  const game = { ...state.match.game, board: { width: 1280, height: 800 } };
  const table = await answer(api.POST("/v1/layout", { body: { game } }));
  assert.deepEqual([state.match.round, table.game.plays[0]?.left, table.hub?.stations.length], [2, 11, 5]);
});

test("a typed client takes a code from a later release, and its types allow for one", async () => {
  const later: Schemas["Problem"] = {
    type: "urn:boneyard:problem:later",
    title: "",
    status: 422,
    detail: "",
    code: "later",
    errors: [{ code: "later", pointer: "", detail: "", facts: { end: "later" } }],
  };
  const fetch = async () => Response.json(later, { status: 422 });
  const { error } = await api.POST("/v1/match/rules", { body: { rules: { variant: "block" } }, fetch });
  assert.deepEqual(error, later);
});
