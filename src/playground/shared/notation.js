// Finds tiles in text as people type them: 12-3, [6|3], (6, 3), "6 3", or a domino character.

/** @import { Schemas } from "boneyard-api" */
import { HIGHEST } from "./tile.js";

/** @typedef {{ text: string, from: number, to: number } & ({ tile: Schemas["Tile"] } | { fault: string })} Entry */

const JOIN = String.raw`[-–—−|:/]`;
const WORD_END = String.raw`(?=\.(?!\S)|[\s,;"'()[\]]|$)`;
const JOINED = String.raw`\d+ *${JOIN} *\d+${WORD_END}`;
/** Numbers with only spaces between them. The last must not begin another tile. */
const RUN = String.raw`\d+(?:[ \t]+\d+)*${WORD_END}(?! *${JOIN})`;
const CHARACTER = String.raw`[\u{1F031}-\u{1F061}\u{1F063}-\u{1F093}]`;
const ENTRY = new RegExp(
  String.raw`([[(] *(?:${JOINED}|\d+ +\d+) *[\])]|${JOINED})|(${RUN})|(${CHARACTER})|(?!\.(?!\S))[^\s,;"'()[\]]+`,
  "gu",
);
/** Two numbers with a comma, alone between brackets, quotes or semicolons, or on a line. */
const ENCLOSED = /(?<=(?:^|[[(;"']) *\d+ *),(?= *\d+ *(?:$|[\]);"']))/gm;
const TIGHT = /(?<=(?<![\d,])\d+),(?=\d+(?!,?\d))/g;

/** Unicode lists the 49 horizontal tiles (0-0 to 6-6), then a face-down tile, then the same 49 vertical. */
const [FIRST_CHARACTER, CHARACTERS_IN_BLOCK, NUMBERS] = [0x1f031, 50, 7];

/**
 * Turns each comma that joins two halves into a dash. Any other comma ends a tile, so a slip cannot pair the numbers
 * after it wrongly.
 * @type {(text: string) => string}
 */
function withDashes(text) {
  const enclosed = text.replaceAll(ENCLOSED, "-");
  const tight = enclosed.replaceAll(TIGHT, "-");
  return [...tight.matchAll(ENTRY)].some((found) => found[2]) ? enclosed : tight;
}

/** @type {(text: string) => Entry[]} */
export function readTiles(text) {
  /** @type {(from: number, length: number, halves: number[]) => Entry} */
  const entry = (from, length, [left, right, ...more]) => {
    const place = { text: text.slice(from, from + length), from, to: from + length };
    if (more.length > 0) return { ...place, fault: "has an odd count of numbers, so they cannot be paired" };
    if (left === undefined || right === undefined) return { ...place, fault: "needs two numbers, as in 12-3" };
    if (Math.max(left, right) > HIGHEST) return { ...place, fault: `is too high: no set goes past ${HIGHEST}` };
    return { ...place, tile: { left, right } };
  };
  return [...withDashes(text).matchAll(ENTRY)].flatMap(({ 0: typed, 1: pair, 2: run, 3: character, index }) => {
    if (run && numbersOf(run).length % 2 === 0)
      return [...run.matchAll(/\d+\s+\d+/g)].map((two) => entry(index + two.index, two[0].length, numbersOf(two[0])));
    return entry(index, typed.length, character ? halvesOf(character) : numbersOf(pair ?? run ?? ""));
  });
}

/** @type {(typed: string) => number[]} */
const numbersOf = (typed) => (typed.match(/\d+/g) ?? []).map(Number);

/** @type {(character: string) => number[]} */
function halvesOf(character) {
  const index = ((character.codePointAt(0) ?? 0) - FIRST_CHARACTER) % CHARACTERS_IN_BLOCK;
  return [Math.floor(index / NUMBERS), index % NUMBERS];
}
