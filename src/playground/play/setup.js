// The dialog that begins a match, and the settings that apply to every match.

/** @import { Schemas } from "boneyard-api" */
/** @import { Screen } from "../shared/screens.js" */
import { byId } from "../shared/dom.js";
import { readForm, writeForm } from "../shared/form.js";
import { recall, remember } from "../shared/memory.js";
import { listScreens, screenFor } from "../shared/screens.js";
import { GAMES } from "./words.js";

const dialog = byId("new-match", HTMLDialogElement);
const rulesForm = byId("match-rules", HTMLFormElement);
const settingsForm = byId("play-settings", HTMLFormElement);
const variant = byId("variant", HTMLSelectElement);

export const stage = byId("play-stage", HTMLElement);

/** Offers only the options that the chosen game has. */
function offerOptions() {
  for (const control of rulesForm.querySelectorAll("[data-for] :is(input, select)")) {
    const label = control.closest("label");
    const applies = (label?.dataset.for === "trains") === (variant.value === "mexican_train");
    control.toggleAttribute("disabled", !applies);
    label?.toggleAttribute("hidden", !applies);
  }
}

/** @returns {Schemas["MatchRulesInput"]} Empty fields are omitted, so they take the variant's defaults. */
function chosenRules() {
  const options = [...readForm(rulesForm)].filter(([name, value]) => name !== "variant" && value !== "");
  const values = options.map(([name, value]) => [name, name === "spinner" ? value === "yes" : Number(value)]);
  return { variant: variant.value, ...Object.fromEntries(values) };
}

/** @type {(name: string) => string | undefined} What the dialog calls an option. */
function labelOf(name) {
  const control = rulesForm.elements.namedItem(name);
  return control instanceof Element ? control.closest("label")?.firstChild?.textContent?.trim() : undefined;
}

/** @type {(fault: Schemas["Violation"]) => string} */
function describeFault({ pointer, detail }) {
  const option = labelOf(pointer.split("/").at(-1) ?? "");
  const cause = detail.replaceAll(/\b[a-z]+[A-Z]\w*/g, (name) => `“${labelOf(name) ?? name}”`);
  return `These rules cannot be played. ${option ?? "Cause"}: ${cause}.`;
}

/** @type {(isMatchInPlay: boolean, fault?: Schemas["Violation"]) => void} */
export function askForRules(isMatchInPlay, fault) {
  byId("match-warning", HTMLElement).hidden = !isMatchInPlay;
  byId("match-fault", HTMLElement).textContent = fault ? describeFault(fault) : "";
  offerOptions();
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
  const hasTrains = game.rules.mexicanTrain !== undefined;
  const screen = screenFor(values.get("screen"), stage, hasTrains);
  return {
    ...screen,
    turning: hasTrains ? "early" : "near_edge",
    axis: "auto",
    tileWidth: Number(values.get("tileWidth")) || undefined,
  };
}

/** Restores the saved settings, overriding any values that the browser restored by itself. */
export function restoreSettings() {
  dialog.close();
  writeForm(settingsForm, new URLSearchParams(recall("play settings") ?? ""));
  writeForm(rulesForm, new URLSearchParams(recall("match rules") ?? ""));
}

/** @type {(handlers: { begin: (rules: Schemas["MatchRulesInput"]) => void, change: () => void }) => void} */
export function startSetup({ begin, change }) {
  for (const [value, name] of Object.entries(GAMES)) variant.add(new Option(name, value));
  listScreens(byId("play-screen", HTMLSelectElement));
  variant.addEventListener("change", () => {
    // One game's options seldom suit another.
    writeForm(rulesForm, new URLSearchParams({ variant: variant.value }));
    offerOptions();
  });
  byId("keep-match", HTMLElement).addEventListener("click", () => dialog.close());
  rulesForm.addEventListener("submit", () => {
    remember("match rules", String(readForm(rulesForm)));
    begin(chosenRules());
  });
  settingsForm.addEventListener("input", () => {
    remember("play settings", String(readForm(settingsForm)));
    change();
  });
}
