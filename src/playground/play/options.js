// Puts the service's games and options into the dialog's words.

import { games, options } from "./catalogue.js";

/** The game that the dialog begins with. */
export const FIRST_GAME = "draw";

/** The options that are in sight. The rest are folded away as house rules. */
export const BASIC = ["seats", "maxPip", "handSize", "target", "rounds"];

/** The sets that are sold. They are offered in place of a number. */
const SETS = [6, 9, 12, 15, 18].map((pips) => [String(pips), `Double-${pips}`]);

/** @param {string} word */
export const gameOf = (word) => games.find((game) => game.word === word);

/** @param {string} name What the dialog calls an option. */
export const labelOf = (name) => options.find((option) => option.name === name)?.title;

/** @param {(typeof options)[number]} option */
export const choicesOf = ({ name, choices }) => (name === "maxPip" ? SETS : choices);

/** @param {string} text The service puts each of its names and values in backticks. They give way to the dialog's. */
export function inDialogWords(text) {
  const choices = options.flatMap((option) => option.choices);
  const titleOf = (/** @type {string} */ word) => labelOf(word) ?? choices.find(([value]) => value === word)?.[1];
  return text.replaceAll(/`(\w+)`/g, (_, word) => `“${titleOf(word) ?? word}”`);
}
