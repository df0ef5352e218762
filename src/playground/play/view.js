// The Play view: a match against bots. It keeps the states, and decides who moves next.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Errand } from "../shared/desk.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Step } from "./steps.js" */
import { Refusal, parsed } from "../shared/api.js";
import { Desk } from "../shared/desk.js";
import { byId, onPress, onResize } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { nameOf } from "../shared/tile.js";
import { Controls } from "./controls.js";
import { YOU, isYourTurn, sceneOf } from "./scene.js";
import { showSeats } from "./seats.js";
import { askForRules, chosenScreen, chosenSettings, restoreSettings, stage, startSetup } from "./setup.js";
import { act, choose, deal } from "./steps.js";
import { describeHint, describeRefusal, instruction } from "./words.js";

/** The undo history is capped because it is saved in `sessionStorage`, which holds only a few megabytes. */
const UNDO_STEPS = 300;
/** Autoplay shows a round's result for this many times the pause between moves. */
const PAUSES_PER_RESULT = 4;

const desk = new Desk("play-status");
const controls = new Controls({ takeOver, act: makeMove, goOn, askWhyNot, tell });
const autoplayButton = byId("autoplay", HTMLButtonElement);

/** @type {Step | undefined} */
let step;
/** @type {Schemas["MatchAnswer"][]} The undo history: the state before each of the player's actions. */
let past = [];
const stored = parsed(recall("match") ?? "");
if (stored?.step?.state?.match?.rules && Array.isArray(stored.past)) ({ step, past } = stored);
/** @type {Scene | undefined} */
let scene;
let isAutoplaying = false;

/**
 * Lays out the state of `next`, and only then makes it the current one.
 * @type {(call: Call, next: Step, nextPast: Schemas["MatchAnswer"][], isStep?: boolean) => Promise<void>}
 */
async function arrive(call, next, nextPast, isStep = false) {
  const isNew = next.state !== scene?.state || desk.isAlarmed;
  scene = await sceneOf(call, next.state, chosenScreen(next.state.match));
  [step, past] = [next, nextPast.slice(-UNDO_STEPS)];
  remember("match", JSON.stringify({ step, past }));
  controls.show(scene, isStep);
  byId("undo", HTMLElement).ariaDisabled = String(past.length === 0);
  if (isNew) tell("");
  proceed();
}

/**
 * Makes an errand that takes one step and shows the result. The current state goes into the undo history, unless it is
 * a bot's turn.
 * @type {(take: (call: Call) => Promise<Step>) => Errand}
 */
function advancing(take) {
  const state = step?.state;
  const isBots = state?.match.turn !== undefined && !isYourTurn(state.match);
  return async (call) => arrive(call, await take(call), state && !isBots ? [...past, state] : past, true);
}

/** @type {{ errand: Errand, undone: number } | undefined} */
let lastChange;

/** @type {(errand: Errand, undone?: number) => void} Makes a change that the player asked for. */
function change(errand, undone = 0) {
  lastChange = { errand, undone };
  desk.run(errand);
}

/**
 * The player's pending change, if any. Until it finishes, the page shows an outdated state, so moves and hints are
 * ignored, and only Undo and New may replace the change.
 */
const changeUnderWay = () => (lastChange?.errand === desk.errandUnderWay ? lastChange : undefined);

/** Takes the next step that needs no input: deals, lays the table out for a changed screen, or lets a bot move. */
function proceed() {
  const [current, { level, pauseMs }] = [step, chosenSettings()];
  if (!current) return desk.run(advancing((call) => deal(call, { rules: { variant: "draw" } })));
  const { state } = current;
  const { match } = state;
  if (match.winners) setAutoplay(false);
  if (!scene) showSeats(match);
  if (JSON.stringify(scene?.screen) !== JSON.stringify(chosenScreen(match))) {
    desk.run((call) => arrive(call, current, past));
  } else if (match.turn && (isAutoplaying || !isYourTurn(match))) {
    desk.run(
      advancing(async (call) => act(call, state, await choose(call, state, level))),
      pauseMs,
    );
  } else if (isAutoplaying) {
    desk.run(
      advancing((call) => deal(call, match)),
      PAUSES_PER_RESULT * pauseMs,
    );
  }
}

/** @param {string} text If empty, shows what has just happened and what to do now. */
function tell(text) {
  if (scene && step)
    desk.say(text || `${step.news} ${isAutoplaying && isYourTurn(step.state.match) ? "" : instruction(scene)}`);
}

/** @param {boolean} on */
function setAutoplay(on) {
  isAutoplaying = on;
  autoplayButton.ariaPressed = String(on);
}

function toggleAutoplay() {
  setAutoplay(!isAutoplaying);
  if (changeUnderWay()) return;
  desk.stop();
  tell("");
  proceed();
}

function takeOver() {
  if (isAutoplaying) toggleAutoplay();
}

/** @param {Schemas["Action"]} action */
function makeMove(action) {
  const state = step?.state;
  takeOver();
  if (state && !changeUnderWay()) change(advancing((call) => act(call, state, action)));
}

function goOn() {
  const match = step?.state.match;
  if (!match || match.winners) askForRules(false);
  else if (!changeUnderWay()) change(advancing((call) => deal(call, match)));
}

/** @param {Schemas["MatchRulesInput"]} rules */
function begin(rules) {
  setAutoplay(false);
  change(async (call) => {
    try {
      await arrive(call, await deal(call, { rules }), step ? [...past, step.state] : past);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      askForRules(isInPlay(), error.violations[0]);
      proceed();
    }
  });
}

const isInPlay = () => step !== undefined && !step.state.match.winners && past.length > 0;

function undo() {
  const undone = Math.min((changeUnderWay()?.undone ?? 0) + 1, past.length);
  const state = past.at(-undone);
  setAutoplay(false);
  if (state) change((call) => arrive(call, { state, news: "Undone." }, past.slice(0, -undone)), undone);
}

function hint() {
  const state = step?.state;
  takeOver();
  if (!state || changeUnderWay()) return;
  desk.run(async (call) => {
    const action = await choose(call, state, "strong");
    controls.showHint(action);
    desk.say(describeHint(state.match, action));
    proceed();
  });
}

/** @type {(tile: Schemas["Tile"], end?: Schemas["OpenEnd"]) => void} */
function askWhyNot(tile, end) {
  const asked = scene;
  if (!asked || changeUnderWay()) return;
  if (!isYourTurn(asked.state.match)) return desk.say(`It is not your turn. ${instruction(asked)}`);
  const usual = `${nameOf(tile)} cannot go ${end ? "there" : "anywhere"} now. ${instruction(asked)}`;
  if (!end) return desk.say(usual, "alarm");
  desk.run(async (call) => {
    const { violations } = await call("validate", { game: asked.table.game, tile, end: end.end, seat: YOU });
    const reason = describeRefusal(tile, end, violations[0]?.code);
    if (reason) controls.pointAt(end.end);
    desk.say(reason ?? usual, "alarm");
    proceed();
  });
}

function refit() {
  controls.fit();
  // A running errand calls `proceed` when it finishes, which picks up the new screen size.
  if (!desk.isBusy) proceed();
}

startSetup({ begin, change: refit });
onResize(stage, refit);
onPress(byId("hint", HTMLElement), hint);
onPress(byId("new", HTMLElement), () => {
  takeOver();
  askForRules(isInPlay());
});
byId("undo", HTMLElement).addEventListener("click", undo);
autoplayButton.addEventListener("click", toggleAutoplay);

export const play = {
  desk,
  enter() {
    restoreSettings();
    setAutoplay(false);
    tell("");
    proceed();
  },
};
