// A match on this device, as an app uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BoneyardError, createBoneyard, createLocalMatch, type LocalMatch } from "boneyard";

const engine = await createBoneyard();
const TRAINS = { rules: { variant: "mexican_train" }, bots: { level: "medium" }, seed: () => "8" } as const;
const namesIn = (local: LocalMatch) => local.getState().secret.hands[0]?.map(({ left, right }) => `${left}-${right}`);

test("a match is played to its end, a subscriber hears every event, and a new match follows", () => {
  const local = createLocalMatch(engine, { rules: { variant: "draw", target: 60 }, seed: () => "a" });
  const heard = [...local.getState().events];
  const stop = local.subscribe((events) => heard.push(...events));
  for (let state = local.getState(); !state.match.winners; state = local.getState()) {
    assert.equal(state.isBotsTurn, state.match.turn?.seat === 1);
    if (!state.match.turn) local.deal();
    else if (state.isBotsTurn) local.playBot();
    else local.act(local.hint({ level: "medium" }).action);
  }
  const { match, events } = local.getState();
  assert.ok(match.round > 1);
  assert.deepEqual(events, heard.slice(heard.findLastIndex(({ type }) => type === "deal")));
  stop();
  local.deal();
  assert.deepEqual([local.getState().match.round, heard.at(-1)?.type], [1, "match_over"]);
});

test("each screen is told which of its own tiles have moved", () => {
  const local = createLocalMatch(engine, { rules: { variant: "partnership" }, seed: () => "1" });
  const [phone, desktop] = [local.screen(0), local.screen()];
  const moved = { phone: 0, desktop: 0 };
  while (local.getState().match.turn) {
    local.playBot();
    assert.equal(phone({ tileWidth: 60 }), phone({ tileWidth: 60 }));
    moved.phone += phone({ tileWidth: 60 }).table.moved.length;
    moved.desktop += desktop({ tileWidth: 8 }).table.moved.length;
  }
  assert.ok(moved.phone > 0 && moved.desktop === 0);
});

test("an undo takes back a person's action with the bots' answers, and keeps the order of the hand", () => {
  const local = createLocalMatch(engine, TRAINS);
  const dealt = local.getState();
  assert.equal(dealt.canUndo, false);
  const { action } = local.hint();
  local.act(action);
  local.arrange(0, [...(local.getState().secret.hands[0] ?? [])].reverse());
  const sorted = namesIn(local) ?? [];
  local.act({ type: "stop" });
  while (local.getState().isBotsTurn) local.playBot();
  local.undo();
  local.undo();
  const { match, events, actions, secret, canUndo } = local.getState();
  assert.deepEqual([match, events, canUndo], [dealt.match, dealt.events, false]);
  assert.deepEqual(namesIn(local), [`${action.tile?.left}-${action.tile?.right}`, ...sorted]);
  assert.ok(actions.every(({ handIndex = -1, tile }) => secret.hands[0]?.[handIndex]?.left === tile?.left));
});

test("a person who resigns in a bot's turn resigns for themselves", () => {
  const local = createLocalMatch(engine, TRAINS);
  while (!local.getState().isBotsTurn) local.playBot();
  local.act({ type: "resign" });
  assert.equal(local.getState().match.resigned, 0);
});

test("what is refused changes nothing", () => {
  const local = createLocalMatch(engine, TRAINS);
  const [before, hand] = [local.getState(), local.getState().secret.hands[0] ?? []];
  for (const refused of [() => local.act({ type: "pass" }), local.deal, () => local.arrange(0, [...hand, ...hand])])
    assert.throws(refused, BoneyardError);
  assert.equal(local.getState(), before);
  for (const saved of ["{", "null", "{}", local.save().replace('"round":1,', "")])
    assert.throws(() => createLocalMatch(engine, { ...TRAINS, saved }));
});

test("a saved match goes on as it was, with its bots, and can be given up", () => {
  const local = createLocalMatch(engine, TRAINS);
  local.setBots({ skill: 20 });
  for (let actions = 0; actions < 30; actions++) local.playBot();
  const resumed = createLocalMatch(engine, { ...TRAINS, saved: local.save() });
  assert.deepEqual(resumed.getState(), { ...local.getState(), canUndo: false });
  resumed.restart();
  assert.deepEqual([resumed.getState().match.game.plays.length, resumed.getState().bots], [1, { skill: 20 }]);
});

test("what each release saved opens whole", () => {
  const stored = readFileSync(new URL("../../tests/data/v1/local-matches.jsonl", import.meta.url), "utf8");
  const lines = stored.trim().split("\n");
  assert.equal(lines.length, 4);
  for (const saved of lines) {
    const state = createLocalMatch(engine, { ...TRAINS, saved }).getState();
    const { match, secret, events = [], bots = TRAINS.bots } = JSON.parse(saved);
    assert.deepEqual([state.match, state.secret, state.events, state.bots], [match, secret, events, bots]);
  }
});
