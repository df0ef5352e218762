// The other files here are the program from the last release's guide. It must go on compiling and working against a
// client generated from today's document, so change it only by an upgrade step of the changelog.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../typescript/harness.js";
import { connect } from "./boneyard.js";
import { moveForDrop } from "./phone.js";
import { act, actByHint, deal, viewOf } from "./steps.js";

const api = connect(await startServer());

for (const variant of ["all_fives", "mexican_train"] as const) {
  test(`a player and bots play a round of ${variant}, and the next is dealt`, async () => {
    let state = await deal(api, { rules: { variant, ...(variant === "all_fives" && { target: 1000 }) } });
    for (let step = 1; state.match.turn; step++) {
      const view = { ...(await viewOf(api, state, { seat: 0, screen: { width: 390, height: 600 } })), step };
      const [first] = view.choices;
      if (first?.target) assert.equal(moveForDrop(view, first.action.handIndex ?? 0, first.target)?.choice, 0);
      state = await (first ? act(api, state, 0, first.action) : actByHint(api, state, state.match.turn.seat, "medium"));
    }
    assert.equal((await deal(api, state.match)).match.round, 2);
  });
}
