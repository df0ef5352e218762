// The dialog that begins a match, and the settings that apply to every match.

/** @import { Schemas } from "boneyard-api" */
/** @import { Violation } from "../shared/api.js" */
/** @import { Screen } from "../shared/screens.js" */
import { Outage, caller, parsed, violationsIn } from "../shared/api.js";
import { byId, html } from "../shared/dom.js";
import { readForm, writeForm } from "../shared/form.js";
import { recall, remember } from "../shared/memory.js";
import { listScreens, screenFor } from "../shared/screens.js";
import { games, options } from "./catalogue.js";
import { BASIC, FIRST_GAME, choicesOf, gameOf, inDialogWords, labelOf } from "./options.js";

const dialog = byId("new-match", HTMLDialogElement);
const rulesForm = byId("match-rules", HTMLFormElement);
const settingsForm = byId("play-settings", HTMLFormElement);
const variant = byId("variant", HTMLSelectElement);

export const stage = byId("play-stage", HTMLElement);

function listOptions() {
  for (const { word, title } of games) variant.add(new Option(title, word, word === FIRST_GAME, word === FIRST_GAME));
  for (const option of options) {
    const { name, title, help } = option;
    const choices = choicesOf(option).map(([value, words]) => new Option(words, value));
    const control =
      choices.length > 0
        ? html("select", { name }, new Option("", ""), ...choices)
        : html("input", { name, type: "number" });
    byId(BASIC.includes(name) ? "basic-rules" : "house-rules", HTMLElement).append(
      html("label", {}, title, control, html("small", {}, inDialogWords(help))),
    );
  }
}

/** @type {() => NodeListOf<HTMLInputElement | HTMLSelectElement>} */
const optionControls = () => rulesForm.querySelectorAll(".options [name]");

/** @param {Record<string, unknown>} rules Offers only these options, and says what each is if it is left empty. */
function offerOptions(rules) {
  for (const control of optionControls()) {
    const value = rules[control.name];
    control.disabled = value === undefined;
    control.parentElement?.toggleAttribute("hidden", control.disabled);
    if (control instanceof HTMLInputElement) control.placeholder = `${value} (usual)`;
    else
      control.options[0]?.replaceChildren(
        `${[...control.options].find((it) => it.value === `${value}`)?.text ?? value} (usual)`,
      );
  }
}

let asking = new AbortController();

/** @param {Violation} [known] Asks the service what the chosen options mean, and whether they can be played. */
async function checkRules(known) {
  asking.abort();
  const { signal } = (asking = new AbortController());
  const call = caller(signal, () => {});
  rulesForm.ariaBusy = "true";
  byId("game-summary", HTMLElement).textContent = gameOf(variant.value)?.summary ?? "";
  try {
    const usual = await call("match/rules", { rules: { variant: chosenRules().variant } });
    offerOptions(usual.rules);
    const chosen = chosenRules();
    const answer = await call("match/rules", { rules: chosen }).catch(violationsIn);
    showFault(Array.isArray(answer) ? answer[0] : known);
    // The defaults of the empty fields may depend on the others, as the hands do on the players.
    const filled = Object.entries(Array.isArray(answer) ? {} : answer.rules).filter(([name]) => !(name in chosen));
    offerOptions({ ...usual.rules, ...Object.fromEntries(filled) });
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Outage)) throw error;
    byId("match-fault", HTMLElement).textContent = error.message;
  }
  rulesForm.ariaBusy = "false";
}

/** @returns {Schemas["MatchRulesInput"]} Empty fields are omitted, so they take the variant's defaults. */
function chosenRules() {
  const filled = [...readForm(rulesForm)].filter(([name, value]) => name !== "variant" && value !== "");
  const values = filled.map(([name, value]) => [name, /^\d/.test(value) ? Number(value) : (parsed(value) ?? value)]);
  return { variant: variant.value, ...Object.fromEntries(values) };
}

/** @param {Violation} [fault] Says it in the dialog's words, and marks its field. */
function showFault(fault) {
  const name = fault?.pointer.split("/").at(-1) ?? "";
  for (const control of optionControls()) control.ariaInvalid = String(control.name === name);
  if (labelOf(name) && !BASIC.includes(name)) byId("more-rules", HTMLDetailsElement).open = true;
  const field = fault?.detail.startsWith(`\`${name}\``) ? "" : `${labelOf(name) ?? "Cause"}: `;
  byId("match-fault", HTMLElement).textContent = fault
    ? `These rules cannot be played. ${field}${inDialogWords(fault.detail)}.`
    : "";
  // The message has taken room from the fields.
  if (fault) rulesForm.querySelector(".fields :focus")?.scrollIntoView({ block: "nearest" });
}

/** @type {(isMatchInPlay: boolean, fault?: Violation) => void} */
export function askForRules(isMatchInPlay, fault) {
  byId("match-warning", HTMLElement).hidden = !isMatchInPlay;
  showFault(fault);
  void checkRules(fault);
  // A house rule that is in force must not be out of sight.
  byId("more-rules", HTMLDetailsElement).open = Object.keys(chosenRules()).some(
    (name) => name !== "variant" && !BASIC.includes(name),
  );
  dialog.showModal();
}

/** @returns {{ skill: number, pauseMs: number, faces: string | null }} */
export function chosenSettings() {
  const values = readForm(settingsForm);
  return { skill: Number(values.get("skill")), pauseMs: Number(values.get("pause")), faces: values.get("faces") };
}

/** @returns {Screen} */
export function chosenScreen() {
  const values = readForm(settingsForm);
  const screen = screenFor(values.get("screen"), stage);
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
  variant.addEventListener("input", () => {
    // One game's options seldom suit another.
    writeForm(rulesForm, new URLSearchParams({ variant: variant.value }));
  });
  rulesForm.addEventListener("input", () => void checkRules());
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
