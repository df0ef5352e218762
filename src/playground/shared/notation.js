// Finds tiles in text as people type them: 12-3, [6|3], (6, 3), "6 3", or a domino character.
//
// Two numbers make a tile if the gap between them binds more tightly than the gaps on both sides. So a slip of a key
// can change only how its own neighbours pair up.

/** @import { Schemas } from "boneyard-api" */
import { HIGHEST } from "./tile.js";

/** @typedef {{ text: string, from: number, to: number } & ({ tile: Schemas["Tile"] } | { fault: string })} Entry */
/** @typedef {{ text: string, from: number, to: number }} Word A number, a domino character, or anything else. */
/** @typedef {{ words: Word[], isPair: boolean }} Group */

const JOIN = String.raw`[-–—−|:/]`;
const CHARACTER = String.raw`[\u{1F031}-\u{1F061}\u{1F063}-\u{1F093}]`;
const SEPARATOR = String.raw`[\s,;"'()[\]]|\.(?!\S)|${CHARACTER}`;
const INSIDE = `(?:(?!${SEPARATOR}).)`;
/** A word with a letter or the like is taken whole, with its digits. */
const WORD = new RegExp(
  String.raw`${CHARACTER}|(?<!${INSIDE})(?=${INSIDE}*?(?!\d|${JOIN})${INSIDE})${INSIDE}+|\d+`,
  "gu",
);

// The kinds of gap, from the tightest on. Any other is looser than all of them.
const [JOINED, COMMA, SPACE, COMMA_AND_SPACE] = [new RegExp(`^ *${JOIN} *$`), /^,$/, /^[ \t]+$/, /^ *, *$/];
const USUAL_GAPS = [JOINED, COMMA, SPACE, COMMA_AND_SPACE];
/** For "6 3,3 5". */
const GAPS_WITH_LOOSE_COMMA = [JOINED, SPACE, COMMA_AND_SPACE];

/** Unicode lists the 49 horizontal tiles (0-0 to 6-6), then a face-down tile, then the same 49 vertical. */
const [FIRST_CHARACTER, CHARACTERS_IN_BLOCK, NUMBERS] = [0x1f031, 50, 7];

const isNumber = (/** @type {Word} */ { text }) => /^\d+$/.test(text);
const isCharacter = (/** @type {Word} */ { text }) => new RegExp(`^${CHARACTER}$`, "u").test(text);

/** @type {(text: string, words: Word[]) => string} */
const spanOf = (text, words) => text.slice(words[0]?.from, words.at(-1)?.to);

/** @type {(text: string, words: Word[], gaps: RegExp[]) => Group[]} Pairs and characters, with the strays between them. */
function grouped(text, words, gaps) {
  /** @type {(index: number) => number} How loose the gap after a word is. */
  const looseness = (index) => {
    const [word, next] = [words[index], words[index + 1]];
    if (!word || !next || isCharacter(word) || isCharacter(next)) return gaps.length;
    return [...gaps, /(?:)/].findIndex((gap) => gap.test(text.slice(word.to, next.from)));
  };
  /** @type {Group[]} */
  const groups = [];
  for (let index = 0; index < words.length;) {
    const isTight = looseness(index) < Math.min(looseness(index - 1), looseness(index + 1));
    const taken = words.slice(index, (index += isTight ? 2 : 1));
    const [isPair, last] = [taken.every(isTight ? isNumber : isCharacter), groups.at(-1)];
    if (!isPair && last && !last.isPair) last.words.push(...taken);
    else groups.push({ words: taken, isPair });
  }
  return groups.flatMap((group) => pairedIfEven(text, group));
}

/** @type {(text: string, group: Group) => Group[]} Numbers with only spaces between them pair up in order. */
function pairedIfEven(text, group) {
  const { words, isPair } = group;
  if (isPair || words.length % 2 === 1 || !/^[\d \t]+$/.test(spanOf(text, words))) return [group];
  return words.flatMap((_, index) => (index % 2 === 0 ? { words: words.slice(index, index + 2), isPair: true } : []));
}

/** A 1 and another digit with one key between them, as when a slip has cut 12 in two. */
const CUT_NUMBER = /^1\D[0-8]$/;

/** @typedef {(pair: Word[], before: Word[], after: Word[]) => boolean} Doubt It is given the stray numbers on each side. */

/** @type {(groups: Group[], isDoubtful: Doubt) => Group[]} Makes each doubtful pair one fault with the strays beside it. */
function without(groups, isDoubtful) {
  /** @type {Group[]} */
  const kept = [];
  for (const [index, group] of groups.entries()) {
    const [before = [], after = []] = [groups[index - 1], groups[index + 1]].map((other) =>
      other?.isPair === false && other.words.every(isNumber) ? other.words : [],
    );
    const [isPair, last] = [group.isPair && !isDoubtful(group.words, before, after), kept.at(-1)];
    if (!isPair && last && !last.isPair) last.words.push(...group.words);
    else kept.push({ words: [...group.words], isPair });
  }
  return kept;
}

/** @type {(text: string, groups: Group[]) => Group[]} Takes out each pair that a slip may have made up. */
function withoutDoubtfulPairs(text, groups) {
  /** @type {Doubt} */
  const isBetweenStrays = (_, before, after) => before.length > 0 && after.length > 0;
  const gapIn = (/** @type {Word[]} */ [one, other]) => text.slice(one?.to, other?.from);
  /** @type {Map<string, number>} How many pairs are written with each gap. */
  const uses = new Map();
  for (const { words } of groups.filter(({ isPair }) => isPair))
    uses.set(gapIn(words), (uses.get(gapIn(words)) ?? 0) + 1);
  /** @type {(two: Word[]) => boolean} A gap that several pairs have is no slip. */
  const isCut = (two) => CUT_NUMBER.test(spanOf(text, two)) && (uses.get(gapIn(two)) ?? 0) < 2;
  /** @type {Doubt} A cut number leaves one number too many. */
  const hasCutNumber = (pair, before, after) =>
    [
      [...before, ...pair],
      [...pair, ...after],
    ].some((words) => words.length === 3 && (isCut(words.slice(0, 2)) || isCut(words.slice(1))));
  return without(without(groups, isBetweenStrays), hasCutNumber);
}

/** @type {(text: string, group: Group) => Entry} */
function entryOf(text, { words, isPair }) {
  const [first, last] = [words[0]?.from ?? 0, words.at(-1)?.to ?? 0];
  const bracket = Number(/^(\[\]|\(\))$/.test(`${text[first - 1]}${text[last]}`));
  const place = { text: text.slice(first - bracket, last + bracket), from: first - bracket, to: last + bracket };
  const [left = 0, right = 0] = words.flatMap((word) => (isCharacter(word) ? halvesOf(word.text) : Number(word.text)));
  if (!isPair)
    return {
      ...place,
      fault: words.length > 1 ? "cannot be read as tiles such as 12-3" : "needs two numbers, as in 12-3",
    };
  if (Math.max(left, right) > HIGHEST) return { ...place, fault: `is too high: no set goes past ${HIGHEST}` };
  return { ...place, tile: { left, right } };
}

/** @type {(text: string) => Entry[]} */
export function readTiles(text) {
  const words = [...text.matchAll(WORD)].map(({ 0: text, index }) => ({ text, from: index, to: index + text.length }));
  const [usual = [], other = []] = [USUAL_GAPS, GAPS_WITH_LOOSE_COMMA].map((gaps) =>
    withoutDoubtfulPairs(text, grouped(text, words, gaps)).map((group) => entryOf(text, group)),
  );
  const isClean = (/** @type {Entry[]} */ entries) => entries.every((entry) => "tile" in entry);
  return !isClean(usual) && isClean(other) ? other : usual;
}

/** @type {(character: string) => number[]} */
function halvesOf(character) {
  const index = ((character.codePointAt(0) ?? 0) - FIRST_CHARACTER) % CHARACTERS_IN_BLOCK;
  return [Math.floor(index / NUMBERS), index % NUMBERS];
}
