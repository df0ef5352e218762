// The Inspect view: draws the game in any JSON, play by play and on any screen.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Finding } from "./examine.js" */
import { Desk } from "../shared/desk.js";
import { byId, counted, onResize } from "../shared/dom.js";
import { readForm, writeForm } from "../shared/form.js";
import { showAddress } from "../shared/memory.js";
import { listScreens, screenFor } from "../shared/screens.js";
import { TableView } from "../shared/table.js";
import { arePipsLegible, nameOf } from "../shared/tile.js";
import { examine } from "./examine.js";
import { drawFault, placeOfFault, showViolations } from "./fault.js";
import { findGame } from "./find.js";
import { frameOf } from "./frame.js";

const TYPING_PAUSE_MS = 200;
const STEPPING_PAUSE_MS = 30;

const desk = new Desk("inspect-status");
const view = byId("inspect", HTMLElement);
const stage = byId("inspect-stage", HTMLElement);
const form = byId("inspect-form", HTMLFormElement);
const text = byId("snapshot", HTMLTextAreaElement);
const slider = byId("step", HTMLInputElement);
const table = new TableView(stage, String);

/** @type {{ json: string, finding: Finding } | undefined} */
let examined;
/** How many plays are shown. */
let step = Infinity;

/** @param {number} [pauseMs] */
function refresh(pauseMs) {
  const values = readForm(form);
  if (step < Infinity) values.set("step", String(step));
  view.ariaBusy = "true";
  desk.run(async (call) => {
    showAddress("inspect", values);
    const finding = await findingOf(call, text.value);
    if (finding) await show(call, finding, values);
    view.ariaBusy = "false";
  }, pauseMs);
}

/**
 * Parses and validates the JSON. If there is nothing to draw, shows why and returns undefined.
 * @type {(call: Call, json: string) => Promise<Finding | undefined>}
 */
async function findingOf(call, json) {
  if (examined?.json === json) return examined.finding;
  if (json.trim() === "") return showNothing("Paste a game, a request, an answer or a match, or drop its file here.");
  let found;
  try {
    found = findGame(JSON.parse(json.trim()));
  } catch (error) {
    const place = /line \d+ column \d+/.exec(String(error))?.[0];
    return showNothing(`This is not JSON${place ? `: look at ${place}` : ""}.`, "alarm");
  }
  if (!found) return showNothing("This JSON holds no game. A game has plays, a line or a board.", "alarm");
  const finding = await examine(call, found);
  if (!finding.game) return showNothing("This snapshot cannot be drawn.", "alarm", finding.fault.violations);
  examined = { json, finding };
  return finding;
}

/** @type {(message: string, tone?: "alarm", violations?: Schemas["Violation"][]) => undefined} */
function showNothing(message, tone, violations = []) {
  table.hide();
  showViolations(violations);
  showStep(0, 0);
  desk.say(message, tone);
}

/** @type {(shown: number, steps: number) => void} */
function showStep(shown, steps) {
  [slider.max, slider.value] = [String(steps), String(shown)];
  byId("step-count", HTMLElement).textContent = `${shown} of ${steps}`;
  byId("step-back", HTMLElement).ariaDisabled = String(shown === 0);
  byId("step-on", HTMLElement).ariaDisabled = String(shown === steps);
}

/** @type {(call: Call, finding: Finding, values: URLSearchParams) => Promise<void>} */
async function show(call, { game, fault }, values) {
  const plays = game.plays ?? [];
  const steps = plays.length + (fault ? 1 : 0);
  const shown = Math.min(step, steps);
  const hasBoard = Boolean(game.board ?? plays[0]?.pose ?? fault?.aim?.pose ?? fault?.aim?.drop);
  const keepsPoses = values.get("screen") === "sent" && hasBoard;
  const { turning, axis = "auto", viewer } = game.board ?? {};
  const other = { ...screenFor(values.get("screen"), stage, Boolean(game.rules?.mexicanTrain)), turning, axis, viewer };
  // A snapshot gives the markers only as they stand after its last play, so earlier steps show none.
  const part = { ...game, plays: plays.slice(0, shown), markers: shown < plays.length ? undefined : game.markers };
  const answer = await call(
    "layout",
    keepsPoses ? { game: part } : { game: { ...part, board: other }, relayout: true },
  );

  const { tileSize, rules, board } = answer.game;
  const bad = fault && shown === steps ? { fault, place: placeOfFault(fault, answer, keepsPoses) } : undefined;
  table.show(answer, { frame: values.get("zoom") === "yes" ? frameOf(answer, bad?.place, stage) : undefined });
  view.classList.toggle("numerals", !arePipsLegible(rules.maxPip, tileSize.width * table.zoom));
  const mark =
    bad?.fault.play === undefined ? undefined : table.overlay.appendChild(drawFault(bad.fault, bad.place, tileSize));
  showViolations(bad?.fault.violations ?? [], mark);
  showStep(shown, steps);

  const last = answer.game.plays.at(-1);
  const size = `${board.width} × ${board.height}, with tiles ${Number(tileSize.width.toPrecision(3))} wide`;
  if (bad)
    desk.say(
      `After ${counted(plays.length, "legal play")}, ${mark ? "the red tile" : "the request"} breaks a rule.`,
      "alarm",
    );
  else if (shown === steps) desk.say(`${counted(steps, "play")}, all legal. The board is ${size}.`);
  else if (!last) desk.say("The empty table.");
  else desk.say(`Play ${shown}: ${nameOf(last)}${last.seat === undefined ? "" : `, by seat ${last.seat}`}.`);
}

/** @param {number} shown */
function goTo(shown) {
  slider.value = String(shown);
  step = slider.value === slider.max ? Infinity : slider.valueAsNumber;
  refresh(STEPPING_PAUSE_MS);
}

/** @type {(json: string) => void} */
function load(json) {
  [text.value, step] = [json, Infinity];
  refresh();
}

/** @param {File} [file] */
function open(file) {
  if (!file) return;
  desk.run(async (_call, signal) => {
    const json = await file.text().catch(() => undefined);
    signal.throwIfAborted();
    if (json === undefined) showNothing("That file cannot be read.", "alarm");
    else load(json);
  });
}

listScreens(byId("inspect-screen", HTMLSelectElement));
form.addEventListener("input", () => refresh());
text.addEventListener("input", () => {
  step = Infinity;
  refresh(TYPING_PAUSE_MS);
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("step-back", HTMLElement).addEventListener("click", () => goTo(slider.valueAsNumber - 1));
byId("step-on", HTMLElement).addEventListener("click", () => goTo(slider.valueAsNumber + 1));
const chooser = byId("snapshot-file", HTMLInputElement);
byId("open-file", HTMLElement).addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  open(chooser.files?.[0]);
  chooser.value = "";
});
addEventListener("dragover", (event) => view.hidden || event.preventDefault());
addEventListener("drop", (event) => {
  if (view.hidden || !event.dataTransfer) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (file) open(file);
  else load(event.dataTransfer.getData("text"));
});
addEventListener("paste", (event) => {
  if (event instanceof ClipboardEvent && !view.hidden && event.target !== text)
    load(event.clipboardData?.getData("text") ?? "");
});
onResize(stage, () => desk.isBusy || refresh());

export const inspect = {
  desk,
  /** @param {URLSearchParams} values */
  enter(values) {
    writeForm(form, values);
    step = /^\d+$/.test(values.get("step") ?? "") ? Number(values.get("step")) : Infinity;
    refresh();
  },
};
