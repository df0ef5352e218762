// Plays through the real Colyseus and the real Boneyard.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { connect, type Schemas } from "../src/boneyard.js";
import { startBoneyard } from "../src/local-boneyard.js";
import { Phone, moveForDrop } from "../src/phone.js";
import type { Screen, View } from "../src/protocol.js";
import { loseSignal, takeTurn } from "../src/script.js";
import { serve } from "../src/server.js";

const [PHONE, DESKTOP] = [
  { width: 390, height: 600 },
  { width: 1280, height: 800 },
];
const LIMIT = { timeout: 120_000 };

const boneyard = await startBoneyard();
const [api, flakyApi] = [connect(boneyard.url), connect(boneyard.url)];
let calls = 0;
flakyApi.use({ onRequest: () => (++calls % 7 === 0 ? new Response("Bad gateway", { status: 502 }) : undefined) });

const usual = { api, lobbyMs: 1000, turnMs: 100_000, pauseMs: 1, reconnectSeconds: 10 };
const short = { variant: "block", lead: "any", target: 1 } as const;
const server = await serve(
  {
    fives: { ...usual, rules: { variant: "all_fives", seats: 3, target: 100 } },
    trains: { ...usual, rules: { variant: "mexican_train", seats: 3, rounds: 2 } },
    guarded: { ...usual, rules: short },
    returning: { ...usual, rules: short },
    timed: { ...usual, turnMs: 50, rules: short },
    flaky: { ...usual, api: flakyApi, rules: short },
  },
  0,
);
after(() => server.stop().then(boneyard.stop));

/** A phone that keeps what it is sent. */
async function join(room: string, screen: Screen, behave: (view: View, phone: Phone) => void = () => {}) {
  const [views, events] = [new Array<View>(), new EventEmitter()];
  const phone = await Phone.join(server.url, room, screen, {
    onView(view, phone) {
      views.push(view);
      events.emit("view");
      behave(view, phone);
    },
    onRefused: () => events.emit("refused"),
  });
  async function until(isWanted: (view: View) => unknown): Promise<View> {
    for (;;) {
      const found = views.find(isWanted);
      if (found) return found;
      await once(events, "view");
    }
  }
  return { phone, views, until, refusal: () => once(events, "refused") };
}

const nameOf = ({ left, right }: Schemas["Tile"]) => [left, right].sort().join("-");
const tilesIn = (value: unknown): string[] =>
  typeof value !== "object" || value === null
    ? []
    : "left" in value && "right" in value
      ? [[value.left, value.right].sort().join("-")]
      : Object.values(value).flatMap(tilesIn);

for (const room of ["fives", "trains"]) {
  test(`two screens and a bot play a whole match of ${room}, and see only their own hands`, LIMIT, async () => {
    const players = [await join(room, PHONE, takeTurn), await join(room, DESKTOP, takeTurn)];
    for (const [seat, { views, until }] of players.entries()) {
      const last = await until(({ match }) => match.winners);
      assert.equal(last.table.game.board.width, [PHONE, DESKTOP][seat]?.width);
      assert.ok(views.some(({ match }) => match.game.plays.some(({ seat }) => seat === 2)));
      for (const view of views) {
        const { match, hand, table, choices } = view;
        assert.deepEqual(table.game.plays.map(nameOf), match.game.plays.map(nameOf));
        assert.equal(choices.length > 0, match.turn?.seat === seat);
        assert.equal(hand.length, match.players[seat]?.tileCount);
        const known = new Set([...hand, ...match.game.plays].map(nameOf));
        if (!match.result)
          assert.deepEqual(
            tilesIn(view).filter((tile) => !known.has(tile)),
            [],
          );
      }
      if (room === "trains")
        assert.deepEqual([last.match.round, last.table.game.board.arrangement], [2, ["lanes", "hub"][seat]]);
    }
  });
}

test("a move out of turn, out of date or out of shape is refused", LIMIT, async () => {
  const [first, second] = [await join("guarded", PHONE), await join("guarded", DESKTOP)];
  const view = await first.until(() => true);
  assert.equal(moveForDrop(view, 0, { x: 0, y: 0 }), undefined);
  for (const [player, type, message] of [
    [second, "move", { step: 1, choice: 0 }],
    [first, "move", { step: 0, choice: 0 }],
    [first, "move", { step: 1, choice: 99 }],
    [first, "move", "6-6"],
    [first, "screen", { width: -1 }],
  ] as const) {
    player.phone.room.send(type, message);
    await player.refusal();
  }
  takeTurn(view, first.phone);
  takeTurn(view, first.phone);
  await first.refusal();
  const { step, match, table } = await first.until(({ step }) => step > 1);
  const { x, y } = table.game.plays[0]?.pose ?? {};
  assert.deepEqual([step, match.game.plays.length, { x, y }], [2, 1, view.choices[0]?.target]);
  await assert.rejects(join("guarded", { width: 0, height: 0 }), /A screen has a width/);
});

test("a player who reconnects or turns the phone gets the same hand again", LIMIT, async () => {
  const { phone, views, until } = await join("returning", PHONE);
  const before = await until(() => true);
  await loseSignal(phone, 100);
  assert.deepEqual(await until((view) => view !== before), before);
  phone.resize(DESKTOP);
  const turned = await until(({ table }) => table.game.board.width === DESKTOP.width);
  assert.deepEqual([turned.hand, views.length], [before.hand, 3]);
});

test("the server plays for a player who does nothing", LIMIT, async () => {
  const { match } = await (await join("timed", PHONE)).until(({ match }) => match.winners);
  assert.ok(match.game.plays.some(({ seat }) => seat === 0));
});

test("a match goes on when Boneyard fails now and then", LIMIT, async (context) => {
  const logged = context.mock.method(console, "error", () => {});
  await (await join("flaky", PHONE, takeTurn)).until(({ match }) => match.winners);
  assert.match(String(logged.mock.calls[0]?.arguments[0]), /Bad gateway/);
});

test("the README's command plays a match to its end", LIMIT, async () => {
  const { stdout } = await promisify(execFile)("npm", ["start"]);
  for (const line of [/turns its phone/, /time run out/, /reconnects/, /Seat 3 plays/, /seats win the match\.\n$/]) {
    assert.match(stdout, line);
  }
});
