// Plays through the real Colyseus and the real Boneyard.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import type { Middleware } from "openapi-fetch";
import { connect, type Schemas } from "../src/boneyard.js";
import { startBoneyard } from "../src/local-boneyard.js";
import { Phone, moveForDrop } from "../src/phone.js";
import type { Screen, View } from "../src/protocol.js";
import { takeTurn } from "../src/script.js";
import { serve } from "../src/server.js";
import { startLink } from "./link.js";

const [PHONE, DESKTOP] = [
  { width: 390, height: 600 },
  { width: 1280, height: 800 },
];
const LIMIT = { timeout: 120_000 };

const boneyard = await startBoneyard();
const [api, flakyApi] = [connect(boneyard.url), connect(boneyard.url)];
// Some deals have no draw, or leave a seat without a move, so each round gets a known seed.
const seeded: Middleware = {
  async onRequest({ request, schemaPath }) {
    if (schemaPath !== "/v1/match/deal") return undefined;
    const { match } = (await request.json()) as Schemas["DealRequest"];
    return new Request(request, { body: JSON.stringify({ match, seed: `after round ${match.round ?? 0}` }) });
  },
};
[api, flakyApi].forEach((each) => each.use(seeded));
let calls = 0;
flakyApi.use({ onRequest: () => (++calls % 7 === 0 ? new Response("Bad gateway", { status: 502 }) : undefined) });

const usual = { api, players: 2, lobbyMs: 600_000, turnMs: 600_000, pauseMs: 1, reconnectSeconds: 60 };
const short = { variant: "block", lead: "any", target: 1 } as const;
const server = await serve(
  {
    fives: { ...usual, rules: { variant: "all_fives", seats: 3, target: 100 } },
    trains: { ...usual, rules: { variant: "mexican_train", seats: 3, rounds: 2 } },
    guarded: { ...usual, rules: short },
    watched: { ...usual, players: 1, rules: short },
    covered: { ...usual, rules: short },
    quitting: { ...usual, rules: short },
    ranked: { ...usual, rules: short, leaversResign: true },
    returning: { ...usual, players: 1, rules: short },
    timed: { ...usual, players: 1, turnMs: 50, rules: short },
    lonely: { ...usual, lobbyMs: 2000, rules: short },
    flaky: { ...usual, players: 1, api: flakyApi, rules: short },
  },
  0,
);
const phones: Phone[] = [];
after(async () => {
  phones.forEach((phone) => phone.leave());
  await server.stop();
  boneyard.stop();
});

/** A phone that keeps what it is sent. */
async function join(
  room: string | { id: string },
  screen: Screen,
  behave: (view: View, phone: Phone) => void = () => {},
  url = server.url,
) {
  const [views, events] = [new Array<View>(), new EventEmitter()];
  const phone = await Phone.join(url, typeof room === "string" ? { game: room } : room, screen, {
    onView(view, phone) {
      views.push(view);
      events.emit("view");
      behave(view, phone);
    },
    onRefused: () => events.emit("refused"),
  });
  phones.push(phone);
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
    const players = [
      await join(room, { ...PHONE, arrangement: "lanes" }, takeTurn),
      await join(room, DESKTOP, takeTurn),
    ];
    for (const [seat, { views, until }] of players.entries()) {
      const last = await until(({ match }) => match.winners);
      assert.equal(last.table.game.board.width, [PHONE, DESKTOP][seat]?.width);
      assert.ok(views.some(({ match }) => match.game.plays.some(({ seat }) => seat === 2)));
      for (const view of views) {
        const { match, hand = [], table, choices } = view;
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
      const told = views.flatMap(({ events }) => events.map(({ type }) => type));
      for (const type of ["deal", "play", "draw", "score", "match_over"] as const) assert.ok(told.includes(type), type);
      if (room === "trains")
        assert.deepEqual([last.match.round, last.table.game.board.arrangement], [2, ["lanes", "hub"][seat]]);
    }
  });
}

test("a move out of turn, out of date or out of shape is refused", LIMIT, async () => {
  const [first, second] = [await join("guarded", PHONE), await join("guarded", DESKTOP)];
  const view = await first.until(() => true);
  assert.equal(moveForDrop(view, 0, { x: -1, y: 0 }), undefined);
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
  assert.deepEqual(table.game.plays[0]?.pose, view.choices[0]?.pose);
  await assert.rejects(join("guarded", { width: 0, height: 0 }), /A screen has a width/);
});

test("a phone whose link goes quiet comes back by itself, to the same hand", LIMIT, async (context) => {
  const link = await startLink(server.url);
  context.after(link.stop);
  const { phone, until } = await join("returning", PHONE, undefined, link.url);
  const before = await until(() => true);
  link.goQuiet(3000);
  assert.deepEqual(await until((view) => view !== before), { ...before, events: [] });
  takeTurn(before, phone);
  await until(({ step }) => step > before.step);
});

test("a spectator sees the table on its own screen, with no hand, and cannot move", LIMIT, async () => {
  const player = await join("watched", PHONE);
  const first = await player.until(() => true);
  const keepOut = [{ x: 0, y: 0, width: 64, height: 80 }];
  const spectator = await join({ id: player.phone.room.roomId }, { ...DESKTOP, keepOut });
  const { seat, hand, choices, table } = await spectator.until(() => true);
  assert.deepEqual([seat ?? null, hand ?? null, choices, table.game.board.keepOut], [null, null, [], keepOut]);
  takeTurn(first, spectator.phone);
  await spectator.refusal();
  spectator.phone.room.send("screen", { ...PHONE, keepOut: [{ x: 0, y: 0, ...PHONE }] });
  await spectator.refusal();
  spectator.phone.room.send("screen", PHONE);
  await spectator.until(({ table }) => table.game.board.width === PHONE.width);
  takeTurn(first, player.phone);
  await spectator.until(({ events }) => events[0]?.type === "play");
  assert.notEqual((await join("watched", PHONE)).phone.room.roomId, player.phone.room.roomId);
});

test("a screen that Boneyard refuses leaves the last good one, to the end of the match", LIMIT, async () => {
  const keyboard = { ...PHONE, keepOut: [{ x: 0, y: 250, width: 390, height: 350 }] };
  const [first, second] = [await join("covered", DESKTOP), await join("covered", keyboard, takeTurn)];
  await first.until(() => true);
  first.phone.room.send("screen", keyboard);
  await first.refusal();
  for (let step = 0; !first.views.at(-1)?.match.winners;) {
    const view = await first.until((view) => view.step > step);
    step = view.step;
    takeTurn(view, first.phone);
  }
  const boards = [first, second].map(async ({ until }) => (await until(({ match }) => match.winners)).table.game.board);
  assert.deepEqual(
    (await Promise.all(boards)).map(({ width, keepOut }) => [width, keepOut]),
    [DESKTOP, PHONE].map(({ width }) => [width, []]),
  );
});

test("a bot takes over at once from a player who quits in its turn", LIMIT, async () => {
  const [first, second] = [await join("quitting", PHONE), await join("quitting", PHONE)];
  await first.until(({ choices }) => choices.length > 0);
  first.phone.leave();
  await second.until(({ choices }) => choices.length > 0);
});

test("in a ranked room, a player who leaves for good resigns", LIMIT, async () => {
  const [first, second] = [await join("ranked", PHONE), await join("ranked", PHONE)];
  await second.until(() => true);
  second.phone.leave();
  const { match } = await first.until(({ match }) => match.winners);
  assert.deepEqual([match.resigned, match.winners], [1, [0]]);
});

test("a drop on an end that the tile does not fit slides back", () => {
  const choices = [{ action: { type: "play", handIndex: 0, end: "top" }, target: { x: 0, y: -30 } }];
  const ends = [
    { end: "top", x: 0, y: -10 },
    { end: "bottom", x: 0, y: 10 },
  ];
  const view = { step: 1, choices, dropRadius: 60, table: { ends } } as View;
  assert.deepEqual(
    [-5, 15].map((y) => moveForDrop(view, 0, { x: 0, y })),
    [{ step: 1, choice: 0 }, undefined],
  );
});

test("a bot takes the empty seat once the lobby's time is up", LIMIT, async () => {
  await (await join("lonely", PHONE, takeTurn)).until(({ match }) => match.winners);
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
  const { stdout, stderr } = await promisify(execFile)("npm", ["start"]);
  assert.doesNotMatch(stderr, /not registered for type 'view'/);
  for (const line of [
    /turns its phone/,
    /time run out/,
    /reconnects/,
    /Seat 3 plays/,
    /scores/,
    /wins the match\.\n$/,
  ]) {
    assert.match(stdout, line);
  }
});

test("a copy of the folder passes its check", LIMIT, async (context) => {
  const cwd = mkdtempSync(`${tmpdir()}/colyseus-`);
  context.after(() => rmSync(cwd, { recursive: true }));
  cpSync(".", cwd, { recursive: true, filter: (path) => path !== "node_modules" });
  symlinkSync(resolve("node_modules"), `${cwd}/node_modules`);
  await assert.doesNotReject(promisify(execFile)("npm", ["run", "check"], { cwd }));
});
