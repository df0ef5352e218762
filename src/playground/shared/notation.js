// Finds tiles in text as people type them: 12-3, [6|3], (6, 3), 6.3, "6 3", or a domino character.
//
// Numbers that stand together pair up in order. If they do not come out even, none of them is guessed at.

/** @import { Schemas } from "boneyard-api" */
import { HIGHEST } from "./tile.js";

/** @typedef {{ text: string, from: number, to: number }} Word A number, a domino character, or anything else. */
/** @typedef {Word & ({ tile: Schemas["Tile"] } | { fault: string })} Entry */

const JOIN = String.raw`[-–—−|:/]`;
const CHARACTER = String.raw`[\u{1F031}-\u{1F061}\u{1F063}-\u{1F093}]`;
const INSIDE = String.raw`(?:(?![\s,;"'()[\]]|${CHARACTER}).)`;
/** A word with a letter or the like is taken whole, with its digits. */
const WORD = new RegExp(
  String.raw`${CHARACTER}|(?<!${INSIDE})(?=${INSIDE}*?(?![\d.]|${JOIN})${INSIDE})${INSIDE}+|\d+`,
  "gu",
);
/** What may stand between numbers that belong together: a mark that joins them, or else only commas and spaces. */
const [JOINED, LOOSE] = [new RegExp(String.raw`^( *${JOIN} *|\.)$`), /^[, \t]+$/];

/** Unicode lists the 49 horizontal tiles (0-0 to 6-6), then a face-down tile, then the same 49 vertical. */
const [FIRST_CHARACTER, CHARACTERS_IN_BLOCK, NUMBERS] = [0x1f031, 50, 7];

/** @type {(word: Word | undefined) => boolean} */
const isNumber = (word) => /^\d+$/.test(word?.text ?? "");

/** @type {(text: string) => Entry[]} */
export function readTiles(text) {
  const words = [...text.matchAll(WORD)].map(({ 0: text, index }) => ({ text, from: index, to: index + text.length }));
  /** @type {(index: number, gap: RegExp) => boolean} Whether two numbers have such a gap, before the one at `index`. */
  const follows = (index, gap) =>
    isNumber(words[index - 1]) &&
    isNumber(words[index]) &&
    gap.test(text.slice(words[index - 1]?.to, words[index]?.from));
  const isJoined = (/** @type {number} */ index) => follows(index, JOINED) || follows(index + 1, JOINED);
  /** @type {Word[][]} */
  const groups = [];
  for (const [index, word] of words.entries()) {
    const goesOn = follows(index, JOINED) || (follows(index, LOOSE) && !isJoined(index - 1) && !isJoined(index));
    if (goesOn) groups.at(-1)?.push(word);
    else groups.push([word]);
  }
  return groups.flatMap((group) => entriesOf(text, group));
}

/** @type {(text: string, words: Word[]) => boolean} In "5 12, 11, 1 6, 9" the commas say that two numbers are lost. */
function pairsUp(text, words) {
  const commas = words.slice(1).map((word, index) => text.slice(words[index]?.to, word.from).includes(","));
  const [inside, between] = [0, 1].map((place) => new Set(commas.filter((_, index) => index % 2 === place)));
  return words.length % 2 === 0 && !(inside?.size === 2 && between?.has(true));
}

/** @type {(text: string, words: Word[]) => Entry[]} */
function entriesOf(text, words) {
  const whole = placeOf(text, words);
  if (new RegExp(`^${CHARACTER}$`, "u").test(words[0]?.text ?? ""))
    return [tileAt(whole, halvesOf(words[0]?.text ?? ""))];
  if (words.length === 1) return [{ ...whole, fault: "needs two numbers, as in 12-3" }];
  if (!pairsUp(text, words)) return [{ ...whole, fault: "has numbers that do not pair up: join each two, as in 12-3" }];
  const pairs = words.flatMap((_, index) => (index % 2 === 0 ? [words.slice(index, index + 2)] : []));
  return pairs.map((pair) =>
    tileAt(
      placeOf(text, pair),
      pair.map(({ text }) => Number(text)),
    ),
  );
}

/** @type {(text: string, words: Word[]) => Word} The words together, with any brackets around them. */
function placeOf(text, words) {
  const [first, last] = [words[0]?.from ?? 0, words.at(-1)?.to ?? 0];
  const bracket = Number(/^(\[\]|\(\))$/.test(`${text[first - 1]}${text[last]}`));
  return { text: text.slice(first - bracket, last + bracket), from: first - bracket, to: last + bracket };
}

/** @type {(place: Word, halves: number[]) => Entry} */
function tileAt(place, [left = 0, right = 0]) {
  if (Math.max(left, right) > HIGHEST) return { ...place, fault: `is too high: no set goes past ${HIGHEST}` };
  return { ...place, tile: { left, right } };
}

/** @type {(character: string) => number[]} */
function halvesOf(character) {
  const index = ((character.codePointAt(0) ?? 0) - FIRST_CHARACTER) % CHARACTERS_IN_BLOCK;
  return [Math.floor(index / NUMBERS), index % NUMBERS];
}
