// How the playground reads a typed hand, under every slip of one key.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import type * as notation from "../../../src/playground/shared/notation.js";

// The playground has no package.json, so tsx takes its modules for CommonJS.
const { readTiles }: typeof notation = createRequire(import.meta.url)("../../../src/playground/shared/notation.js");

/** For each spelling: what comes before a tile's first number, between its two, after its second, and between tiles. */
const SPELLINGS = [
  ["", "-", "", " "],
  ["", "-", "", ","],
  ["", "-", "", ", "],
  ["", " - ", "", "; "],
  ["", ":", "", "\n"],
  ["", ",", "", " "],
  ["", " ", "", ", "],
  ["", " ", "", "\n"],
  ["[", "|", "]", ""],
  ["(", ", ", ")", ", "],
  ["[", ",", "]", ","],
  ['"', "-", '"', ", "],
] as const;
const KEYS = ["", ..." -,;.|x(]\n"];

const read = (text: string) => {
  const entries = readTiles(text);
  const tiles = entries.flatMap((entry) => ("tile" in entry ? `${entry.tile.left}-${entry.tile.right}` : []));
  return { tiles, faults: entries.filter((entry) => "fault" in entry).map(({ text }) => text) };
};

/** Hands of five different tiles, the same on every run. */
function* hands() {
  let state = 1;
  const pips = () => (state = (state * 48_271) % 2_147_483_647) % 13;
  for (let count = 0; count < 40; count++) {
    const hand = new Set<string>();
    while (hand.size < 5) hand.add(`${pips()}-${pips()}`);
    yield [...hand];
  }
}

for (const [open, inside, close, between] of SPELLINGS) {
  const spell = (tile: string) => open + tile.replace("-", inside) + close;
  test(`one slip in ${JSON.stringify(["12-3", "3-5"].map(spell).join(between))} spoils only its own place`, () => {
    for (const hand of hands()) {
      const clean = hand.map(spell).join(between);
      assert.deepEqual(read(clean), { tiles: hand, faults: [] }, clean);
      for (let at = 0; at <= clean.length; at++) {
        const place = hand.findLastIndex((_, index) => hand.slice(0, index).map(spell).join(between).length <= at);
        const far = hand.filter((_, index) => Math.abs(index - place) > 1);
        for (const [key, lost] of KEYS.flatMap((key) => [0, 1].map((lost) => [key, lost] as const))) {
          // Losing one digit of 12 leaves another good number, which no reader can tell from a meant one.
          if (lost && /\d\d/.test(clean.slice(Math.max(0, at - 1), at + 2)) && /\d/.test(clean[at] ?? "")) continue;
          const typed = clean.slice(0, at) + key + clean.slice(at + lost);
          const { tiles, faults } = read(typed);
          const isRight = tiles.every((tile) => hand.includes(tile)) && far.every((tile) => tiles.includes(tile));
          assert.ok(isRight && faults.length <= 1, JSON.stringify({ typed, tiles, faults }));
          assert.ok(faults.length === 1 || tiles.length === hand.length, `a tile of ${typed} is lost without a word`);
        }
      }
    }
  });
}

test("the hands that were misread are read rightly", () => {
  assert.deepEqual(read("12,3 3,5 55 5,9 9,1"), { tiles: ["12-3", "3-5", "5-9", "9-1"], faults: ["55"] });
  for (const typed of ["12-3,3-5,5-5", "12 3,3 5,5 5", "12 3 3 5 5 5"])
    assert.deepEqual(read(typed), { tiles: ["12-3", "3-5", "5-5"], faults: [] }, typed);
});

test("numbers with only spaces between them are not paired if one is lost", () => {
  assert.deepEqual(read("6-6, 12 3 35 5 5"), { tiles: ["6-6"], faults: ["12 3 35 5 5"] });
});
