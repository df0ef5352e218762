// The dialog that begins a match, and the settings that apply to every match.

/** @import { Schemas } from "boneyard-api" */
/** @import { Violation } from "../shared/api.js" */
/** @import { Screen } from "../shared/screens.js" */
import { parsed } from "../shared/api.js";
import { byId, html } from "../shared/dom.js";
import { readForm, writeForm } from "../shared/form.js";
import { recall, remember } from "../shared/memory.js";
import { listScreens, screenFor } from "../shared/screens.js";
import { BASIC, GAMES, OPTIONS } from "./options.js";

const dialog = byId("new-match", HTMLDialogElement);
const rulesForm = byId("match-rules", HTMLFormElement);
const settingsForm = byId("play-settings", HTMLFormElement);
const variant = byId("variant", HTMLSelectElement);

export const stage = byId("play-stage", HTMLElement);

function listOptions() {
  for (const [value, [name]] of Object.entries(GAMES)) variant.add(new Option(name, value));
  for (const [name, [label, kind, choices]] of Object.entries(OPTIONS)) {
    const values = [["", "Usual"], ...Object.entries(choices ?? {})].map(([value, words]) => new Option(words, value));
    const control = choices
      ? html("select", { name }, ...values)
      : html("input", { name, type: "number", placeholder: "Usual" });
    byId(BASIC.includes(name) ? "basic-rules" : "house-rules", HTMLElement).append(
      html("label", kind ? { "data-for": kind } : {}, label, control),
    );
  }
}

/** Offers only the options that the chosen game has. */
function offerOptions() {
  const [, ...kinds] = GAMES[/** @type {Schemas["Variant"]} */ (variant.value)];
  for (const label of rulesForm.querySelectorAll("label[data-for]")) {
    const applies = kinds.some((kind) => kind === label.getAttribute("data-for"));
    label.toggleAttribute("hidden", !applies);
    label.lastElementChild?.toggleAttribute("disabled", !applies);
  }
}

/** @returns {Schemas["MatchRulesInput"]} Empty fields are omitted, so they take the variant's defaults. */
function chosenRules() {
  const options = [...readForm(rulesForm)].filter(([name, value]) => name !== "variant" && value !== "");
  const values = options.map(([name, value]) => [name, /^\d/.test(value) ? Number(value) : (parsed(value) ?? value)]);
  return { variant: variant.value, ...Object.fromEntries(values) };
}

/**
 * Lets everyone have a first turn of Mexican Train, unless the player has chosen how first turns go.
 * @type {(rules: Schemas["MatchRulesInput"]) => Schemas["MatchRulesInput"]}
 */
const withFairFirstTurns = (rules) =>
  rules.variant === "mexican_train" && rules.firstTurn !== "one" ? { finishFirstTurns: true, ...rules } : rules;

/** @type {(name: string) => string | undefined} What the dialog calls an option. */
const labelOf = (name) => Object.entries(OPTIONS).find(([option]) => option === name)?.[1][0];

/** @type {(fault: Violation) => string} */
function describeFault({ pointer, detail }) {
  const option = labelOf(pointer.split("/").at(-1) ?? "");
  const cause = detail.replaceAll(/\b[a-z]+[A-Z]\w*/g, (name) => `“${labelOf(name) ?? name}”`);
  return `These rules cannot be played. ${option ?? "Cause"}: ${cause}.`;
}

/** @type {(isMatchInPlay: boolean, fault?: Violation) => void} */
export function askForRules(isMatchInPlay, fault) {
  byId("match-warning", HTMLElement).hidden = !isMatchInPlay;
  byId("match-fault", HTMLElement).textContent = fault ? describeFault(fault) : "";
  offerOptions();
  // A house rule that is in force must not be out of sight.
  byId("more-rules", HTMLDetailsElement).open = Object.keys(chosenRules()).some(
    (name) => name !== "variant" && !BASIC.includes(name),
  );
  dialog.showModal();
}

/** @returns {{ level: Schemas["Level"], pauseMs: number, faces: string | null }} */
export function chosenSettings() {
  const values = readForm(settingsForm);
  const level = /** @type {Schemas["Level"]} */ (values.get("level"));
  return { level, pauseMs: Number(values.get("pause")), faces: values.get("faces") };
}

/** @type {(match: Schemas["Match"]) => Screen} */
export function chosenScreen({ game }) {
  const values = readForm(settingsForm);
  const screen = screenFor(values.get("screen"), stage, game.rules.mexicanTrain !== undefined);
  return { ...screen, tileWidth: Number(values.get("tileWidth")) || undefined };
}

/** Restores the saved settings, overriding any values that the browser restored by itself. */
export function restoreSettings() {
  dialog.close();
  writeForm(settingsForm, new URLSearchParams(recall("play settings") ?? ""));
  writeForm(rulesForm, new URLSearchParams(recall("match rules") ?? ""));
}

/** @type {(handlers: { begin: (rules: Schemas["MatchRulesInput"]) => void, change: () => void }) => void} */
export function startSetup({ begin, change }) {
  listOptions();
  listScreens(byId("play-screen", HTMLSelectElement));
  variant.addEventListener("change", () => {
    // One game's options seldom suit another.
    writeForm(rulesForm, new URLSearchParams({ variant: variant.value }));
    offerOptions();
  });
  byId("keep-match", HTMLElement).addEventListener("click", () => dialog.close());
  rulesForm.addEventListener("submit", () => {
    remember("match rules", String(readForm(rulesForm)));
    begin(withFairFirstTurns(chosenRules()));
  });
  settingsForm.addEventListener("input", () => {
    remember("play settings", String(readForm(settingsForm)));
    change();
  });
}
