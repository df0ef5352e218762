// The other files here are programs from the first release's guide. They must go on compiling and
// working against a client generated from today's document, so never change them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { answer, connect, type Schemas } from "./client.js";
import { gameFromLine, withTrain } from "./convert.js";
import { startServer } from "../typescript/harness.js";
import { Room, Screen } from "./room.js";

const url = await startServer();
const api = connect(url);
const tile = (left: number, right: number) => ({ left, right });
const layout = (game: Schemas["GameInput"]) => answer(api.POST("/v1/layout", { body: { game } }));

test("the game server refuses a cheat and plays to the end", () => {
  const lines = execFileSync("tsx", ["first-guide/game-server.ts", url], { encoding: "utf8" }).trim().split("\n");
  assert.match(lines[0] ?? "", /Seat 1 is refused: tile_not_in_hand/);
  assert.equal(lines.at(-1), `The game is over, with ${lines.length - 2} tiles down and ${30 - lines.length} in hands`);
  assert.ok(lines.length > 15);
});

test("screens of different sizes play one game, and can resize, reconnect and undo", async () => {
  const set = [0, 1, 2, 3, 4, 5, 6].flatMap((a) => [0, 1, 2, 3, 4, 5, 6].slice(a).map((b) => tile(a, b)));
  const room = new Room(api, {}, [set]);
  const [small, wide] = [
    { width: 320, height: 400, tileWidth: 44, turning: "at_edge" as const },
    { width: 844, height: 340 },
  ];
  const [phone, sideways] = [new Screen(api, { board: small }), new Screen(api, { board: wide })];
  let undone = 0;
  for (;;) {
    const { moves } = await answer(api.POST("/v1/moves", { body: { game: sideways.game, hand: room.hands[0] ?? [] } }));
    const offer = moves.find(({ pose }) => pose);
    if (!offer?.pose) break;
    const move = await sideways.onDrop(offer.tile, { x: offer.pose.x + 2, y: offer.pose.y - 2 });
    assert.deepEqual(move, { tile: offer.tile, end: offer.end });
    const [first, repeated] = await Promise.all([room.onMove(0, move), room.onMove(0, move)]);
    assert.deepEqual([first, repeated[0]?.code], [[], "tile_already_played"]);

    const earlier = phone.game;
    await sideways.onPlays(room.plays);
    if ((await phone.onPlays(room.plays)).length > 0) {
      const shortened = await layout({ ...phone.game, plays: phone.game.plays?.slice(0, -1) });
      assert.notDeepEqual(shortened.game, earlier);
      assert.deepEqual((await layout({ board: small, plays: room.plays.slice(0, -1) })).game, earlier);
      undone++;
    }
  }
  assert.ok(room.plays.length > 20 && undone > 0);
  const reconnected = new Screen(api, { board: small });
  await reconnected.onPlays(room.plays);
  assert.deepEqual(reconnected.game, phone.game);
  await phone.onResize(wide);
  assert.deepEqual(phone.game, sideways.game);
});

test("a stored line becomes a game with the same two ends, whichever tile opens", async () => {
  const line = [tile(1, 4), tile(4, 4), tile(4, 9), tile(9, 0), tile(0, 2)];
  for (const opening of [undefined, 0, 1, 4]) {
    const { ends } = await layout(gameFromLine(line, opening));
    assert.deepEqual(
      ends.map(({ pips }) => pips),
      [1, 2],
    );
  }
});

test("a best train is shown on a table, empty or not", async () => {
  const hand = [tile(5, 9), tile(12, 3), tile(5, 5), tile(5, 3), tile(0, 1)];
  const rules = { maxPip: 12 };
  for (const [game, tiles] of [
    [{ rules, plays: [tile(12, 12)] }, 5],
    [{ rules }, 3],
    [{ rules: { ...rules, opening: "any" } }, 4],
  ] satisfies [Schemas["GameInput"], number][]) {
    const best = await answer(api.POST("/v1/train", { body: { game, hand } }));
    assert.equal((await layout(withTrain(game, best))).game.plays.length, tiles);
  }
});
