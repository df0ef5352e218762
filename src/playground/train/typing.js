// Aids for entering a hand: a keypad of numbers, and a note on each tile that cannot be read.

/** @import { Entry } from "../shared/notation.js" */
import { byId, html } from "../shared/dom.js";
import { HIGHEST, keyOf } from "../shared/tile.js";

const MOST_FAULTS_SHOWN = 3;

/** @type {(text: HTMLTextAreaElement, entries: Entry[], engine?: Entry) => void} */
export function showFaults(text, entries, engine) {
  const faults = entries.flatMap((entry, index) => ("fault" in entry ? [{ ...entry, number: index + 1 }] : []));
  const notes = faults.slice(0, MOST_FAULTS_SHOWN).map(({ text: typed, fault, from, to, number }) => {
    const mark = html("button", { type: "button", "aria-label": `Select ${typed}` }, typed);
    mark.addEventListener("click", () => {
      text.focus();
      text.setSelectionRange(from, to);
    });
    return html("li", {}, `Tile ${number}, `, mark, `, ${fault}. It is left out.`);
  });
  if (faults.length > notes.length) notes.push(html("li", {}, `And ${faults.length - notes.length} more.`));
  const halves = entries.map((entry) => ("tile" in entry && entry !== engine ? keyOf(entry.tile) : entry));
  const repeated = entries.find((_, index) => halves.indexOf(halves[index] ?? "") < index);
  if (repeated)
    notes.push(html("li", { class: "mild" }, `${repeated.text} is there more than once. Each copy counts.`));
  if (engine) notes.push(html("li", { class: "mild" }, `${engine.text} is the engine, so it is down already.`));
  text.ariaInvalid = String(faults.length > 0);
  byId("faults", HTMLElement).replaceChildren(...notes);
}

/**
 * Sets up the keypad: pressing two numbers adds one tile to the text, and Clear forgets a first number.
 * @type {(text: HTMLTextAreaElement, changed: () => void) => void}
 */
export function startKeypad(text, changed) {
  /** @type {HTMLButtonElement | undefined} */
  let first;
  const keys = Array.from({ length: HIGHEST + 1 }, (_, pips) => {
    const key = html("button", { type: "button", "aria-pressed": "false" }, String(pips));
    key.addEventListener("click", () => {
      (first ?? key).ariaPressed = String(!first);
      if (first) {
        text.value = `${text.value.trimEnd()} ${first.textContent}-${pips}`.trimStart();
        changed();
      }
      first = first ? undefined : key;
    });
    return key;
  });
  byId("clear-hand", HTMLElement).addEventListener("click", () => {
    if (first) first.ariaPressed = "false";
    first = undefined;
  });
  byId("keypad", HTMLElement).prepend(...keys);
}
