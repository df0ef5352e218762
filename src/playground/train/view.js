// The Best train view: the best train in a hand that is typed, tapped in or dealt.

/** @import { Schemas } from "boneyard-api" */
/** @import { Entry } from "../shared/notation.js" */
import { Desk } from "../shared/desk.js";
import { byId, counted, html, onPress } from "../shared/dom.js";
import { readForm, writeForm } from "../shared/form.js";
import { showAddress } from "../shared/memory.js";
import { readTiles } from "../shared/notation.js";
import { fixedSeed } from "../shared/seed.js";
import { HIGHEST, nameOf, pictureOf } from "../shared/tile.js";
import { showFaults, startKeypad } from "./typing.js";

/** A dealt hand comes from Mexican Train's usual set, unless the engine is higher. */
const USUAL_MAX_PIP = 12;
const TYPING_PAUSE_MS = 120;

const desk = new Desk("train-status");
const view = byId("train", HTMLElement);
const form = byId("train-form", HTMLFormElement);
const text = byId("typed-hand", HTMLTextAreaElement);
const engines = byId("engine", HTMLSelectElement);

const chosenStart = () => (engines.value === "" ? undefined : Number(engines.value));

/** @param {number} [pauseMs] */
function solve(pauseMs) {
  const [values, entries, start] = [readForm(form), readTiles(text.value), chosenStart()];
  const tiles = entries.filter((entry) => "tile" in entry);
  const engine = tiles.find(({ tile }) => tile.left === start && tile.right === start);
  const typed = tiles.filter((entry) => entry !== engine);
  showFaults(text, entries, engine);
  view.classList.toggle("numerals", values.get("numerals") === "yes");
  view.ariaBusy = "true";
  desk.run(async (call) => {
    showAddress("train", values);
    const best = await call("train", {
      hand: typed.map(({ tile }) => tile),
      start,
      objective: values.get("objective") === "pips" ? "pips" : "length",
      allowEndingDouble: values.get("ending") === "any",
      allowGoingOutOnDouble: values.get("ending") === "out",
      doubleBlankPips: Number(values.get("blank")),
    });
    showTrain(best, typed, start);
    desk.say(describe(best, tiles.length === entries.length, start));
    view.ariaBusy = "false";
  }, pauseMs);
}

/** @type {(best: Schemas["TrainAnswer"], isAllRead: boolean, start?: number) => string} */
function describe({ hand, length, pips, pipsLeft }, isAllRead, start) {
  const left = `${counted(hand.length - length, "tile")} with ${counted(pipsLeft, "pip")}`;
  if (hand.length === 0) return isAllRead ? "Type a hand, tap its numbers in, or deal one." : "No tile could be read.";
  if (length === 0) return `No train${start === undefined ? "" : ` starts on ${start}`}. You keep ${left}.`;
  const found = `Best train: ${counted(length, "tile")} with ${counted(pips, "pip")}.`;
  if (length < hand.length) return `${found} You keep ${left}.`;
  return `${found} That is ${isAllRead ? "the whole hand" : "every tile that could be read"}.`;
}

/** @type {(best: Schemas["TrainAnswer"], typed: Entry[], start?: number) => void} */
function showTrain({ hand, length }, typed, start) {
  const source = text.value;
  const buttons = hand.map((tile) => {
    const button = html(
      "button",
      { class: "held", type: "button", "aria-label": `Take out ${nameOf(tile)}` },
      pictureOf(tile),
    );
    onPress(button, (byKeyboard) => {
      const entry = typed[tile.handIndex];
      // The text may have changed since this tile was drawn.
      if (!entry || text.value !== source) return;
      text.value = (source.slice(0, entry.from) + source.slice(entry.to).replace(/^[\s,;]+/, "")).trimEnd();
      if (byKeyboard) text.focus();
      solve();
    });
    return button;
  });
  const before = (start === undefined ? [] : [{ left: start, right: start }]).map((tile) =>
    html(
      "span",
      { class: "held upright engine", role: "img", "aria-label": `Engine ${nameOf(tile)}` },
      pictureOf(tile, true),
    ),
  );
  byId("cars", HTMLElement).replaceChildren(...before, ...buttons.slice(0, length));
  byId("spare", HTMLElement).replaceChildren(...buttons.slice(length));
  byId("spare-heading", HTMLElement).hidden = length === hand.length;
}

function deal() {
  const start = chosenStart() ?? USUAL_MAX_PIP;
  const maxPip = Math.max(start, USUAL_MAX_PIP);
  desk.run(async (call) => {
    // Deal the round that has the chosen double as its engine, so that this tile cannot be in the hand.
    const round = maxPip + 1 - start;
    const { secret } = await call("match/deal", {
      match: { rules: { variant: "mexican_train", maxPip }, round },
      seed: fixedSeed(),
    });
    replaceHand((secret.hands[0] ?? []).map(nameOf).join(" "));
  });
}

/** @type {string[]} The hands that a deal or Clear has replaced. */
const replaced = [];

/** What a deal, Clear or Undo last put into the box. */
let lastShown = "";

/** A hand that was typed since takes the place of the one that comes back, so Undo again returns to it. */
function undo() {
  const earlier = replaced.pop() ?? "";
  if (text.value !== lastShown && text.value.trim() !== "") replaced.push(text.value);
  showHand(earlier);
}

/** @param {string} hand */
function replaceHand(hand) {
  if (text.value.trim() !== "") replaced.push(text.value);
  showHand(hand);
}

/** @param {string} hand */
function showHand(hand) {
  text.value = lastShown = hand;
  byId("undo-hand", HTMLElement).ariaDisabled = String(replaced.length === 0);
  solve();
}

for (let pips = HIGHEST; pips >= 0; pips--) {
  engines.add(new Option(`${pips}-${pips}`, String(pips), pips === USUAL_MAX_PIP));
}
startKeypad(text, solve);
byId("clear-hand", HTMLElement).addEventListener("click", () => replaceHand(""));
onPress(byId("undo-hand", HTMLElement), undo, () => true);
form.addEventListener("submit", (event) => event.preventDefault());
for (const part of [view, form])
  part.addEventListener("input", ({ target }) => solve(target === text ? TYPING_PAUSE_MS : 0));
onPress(byId("deal-hand", HTMLElement), deal);

export const train = {
  desk,
  /** @param {URLSearchParams} values */
  enter(values) {
    writeForm(form, values);
    if (values.has("hand")) solve();
    else deal();
  },
};
