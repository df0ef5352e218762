// How the playground reads a typed hand.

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
  ["", ", ", "", "  "],
  ["", ",", "", ","],
  ["", " ", "", ","],
  ["", " ", "", " "],
  ["", ".", "", " "],
  ["[", "|", "]", ""],
  ["(", ", ", ")", ", "],
  ["[", ",", "]", ","],
  ['"', "-", '"', ", "],
] as const;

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
  test(`${JSON.stringify(["12-3", "3-5"].map(spell).join(between))} is read, and a lost number makes up no tile`, () => {
    for (const hand of hands()) {
      const clean = hand.map(spell).join(between);
      assert.deepEqual(read(clean), { tiles: hand, faults: [] }, clean);
      for (const { 0: number, index } of clean.matchAll(/\d+/g)) {
        const typed = clean.slice(0, index) + clean.slice(index + number.length);
        const { tiles, faults } = read(typed);
        assert.ok(faults.length === 1 && tiles.every((tile) => hand.includes(tile)), JSON.stringify({ typed, tiles }));
      }
    }
  });
}

test("numbers whose commas go against their order are not paired", () => {
  assert.deepEqual(read("6-6; 5 12, 11, 1 6, 9"), { tiles: ["6-6"], faults: ["5 12, 11, 1 6, 9"] });
  assert.deepEqual(read("12 3 3,5"), { tiles: ["12-3", "3-5"], faults: [] });
});
