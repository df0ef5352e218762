// The clients' rule for a drop is the service's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choiceForDrop, createBoneyard, createLocalMatch } from "boneyard";
import * as alone from "boneyard/drop";

type Point = { x: number; y: number };

const engine = await createBoneyard();
const AVATARS = [{ x: 160, y: 0, width: 70, height: 70 }];

/** Points that are spread evenly over a square around `centre`. Each is off any line on which two ends tie. */
const around = (centre: Point, side: number, count: number) =>
  Array.from({ length: count }, (_, index) => ({
    x: centre.x + side * ((((index + 1) * 0.754878) % 1) - 0.5),
    y: centre.y + side * ((((index + 1) * 0.56984) % 1) - 0.5),
  }));

for (const [variant, board] of [
  ["partnership", { width: 390, height: 660, keepOut: AVATARS, tileWidth: 44 }],
  ["all_fives", { dropRadius: 30 }],
  ["mexican_train", { width: 1280, height: 800 }],
  ["mexican_train", { arrangement: "lanes" }],
] as const) {
  test(`a drop means the same to the service and to a client, in ${variant} on ${JSON.stringify(board)}`, () => {
    const rules = variant === "mexican_train" ? ({ variant, firstTurn: "one" } as const) : { variant };
    const local = createLocalMatch(engine, { rules, bots: { level: "medium" }, seed: () => "drops" });
    const verdicts: boolean[] = [];
    for (; verdicts.length < 1500; local.getState().match.turn ? local.playBot() : local.deal()) {
      const { match, secret, actions } = local.getState();
      const [seat, handIndex] = [match.turn?.seat, actions[0]?.handIndex];
      if (seat === undefined || handIndex === undefined) continue;
      const [view, hand] = [local.screen(seat)(board), secret.hands[seat] ?? []];
      const { game, ends } = view.table;
      const moves = engine.call("/v1/moves", { game, hand, seat });
      const isTakenByAll = (drop: Point): boolean => {
        const { valid, end } = engine.call("/v1/validate", { game, tile: hand[handIndex] ?? "", seat, drop });
        const meant = [choiceForDrop(moves, handIndex, drop), alone.choiceForDrop(view, handIndex, drop)?.action];
        for (const move of meant)
          assert.deepEqual(
            [Boolean(move), move?.end],
            [valid, valid ? end : undefined],
            JSON.stringify({ game, drop }),
          );
        return valid;
      };
      const drops = ends.flatMap((end) => around(end, 4 * game.tileSize.length, 40 / ends.length));
      for (const drop of ends.length > 0 ? drops : around({ x: 195, y: 300 }, 900, 40)) {
        verdicts.push(isTakenByAll(drop));
      }
    }
    const taken = verdicts.filter(Boolean).length;
    assert.ok(taken > 50 && taken < verdicts.length - 50, `${taken}`);
  });
}

test("the two drops on which the copies of the rule once differed", () => {
  const game = { board: { tileWidth: 31 }, plays: ["6-6", "6-3"] };
  const moves = engine.call("/v1/moves", { game, hand: ["5-3"] });
  for (const drop of [
    { x: 195, y: 260 },
    { x: 270, y: 187 },
  ]) {
    const { valid } = engine.call("/v1/validate", { game, tile: "5-3", drop });
    assert.deepEqual([valid, choiceForDrop(moves, 0, drop)?.end], [true, "top"]);
  }
});
