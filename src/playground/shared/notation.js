// Finds tiles in text as people type them: 12-3, [6|3], (6, 3), "6 3", or a domino character.

/** @import { Schemas } from "boneyard-api" */
import { HIGHEST } from "./tile.js";

/** @typedef {{ text: string, from: number, to: number } & ({ tile: Schemas["Tile"] } | { fault: string })} Entry */

const JOIN = String.raw`[-–—−|:/]`;
/** A comma or a space joins two numbers only if the second does not begin another tile. */
const PAIR = String.raw`(\d+)(?: *${JOIN} *(\d+)|(?: *, *|[ \t]+)(\d+)(?! *${JOIN}))(?=\.(?!\S)|[\s,;"'()[\]]|$)`;
const CHARACTER = String.raw`([\u{1F031}-\u{1F061}\u{1F063}-\u{1F093}])`;
const ENTRY = new RegExp(String.raw`[[(] *${PAIR} *[\])]|${PAIR}|${CHARACTER}|(?!\.(?!\S))[^\s,;"'()[\]]+`, "gu");

/** Unicode lists the 49 horizontal tiles (0-0 to 6-6), then a face-down tile, then the same 49 vertical. */
const [FIRST_CHARACTER, CHARACTERS_IN_BLOCK, NUMBERS] = [0x1f031, 50, 7];

/** @type {(text: string) => Entry[]} */
export function readTiles(text) {
  return [...text.matchAll(ENTRY)].map(({ 0: typed, index: from, 7: character }) => {
    const place = { text: typed, from, to: from + typed.length };
    const [left, right] = character ? halvesOf(character) : numbersOf(typed);
    if (left === undefined || right === undefined) return { ...place, fault: "needs two numbers, as in 12-3" };
    if (Math.max(left, right) > HIGHEST) return { ...place, fault: `is too high: no set goes past ${HIGHEST}` };
    return { ...place, tile: { left, right } };
  });
}

/** @type {(typed: string) => number[]} */
function numbersOf(typed) {
  const isPair = new RegExp(String.raw`^[[( ]*${PAIR}[\]) ]*$`, "u").test(typed);
  return isPair ? (typed.match(/\d+/g) ?? []).map(Number) : [];
}

/** @type {(character: string) => number[]} */
function halvesOf(character) {
  const index = ((character.codePointAt(0) ?? 0) - FIRST_CHARACTER) % CHARACTERS_IN_BLOCK;
  return [Math.floor(index / NUMBERS), index % NUMBERS];
}
