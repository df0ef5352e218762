// The Play view: a match against bots. It keeps the states, and decides who moves next.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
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

/** So many states fit in any browser's storage. */
const UNDO_STEPS = 300;
/** Autoplay looks at a round's result for as long as at so many moves. */
const PAUSES_PER_RESULT = 4;

const desk = new Desk("play-status");
const controls = new Controls({ takeOver, act: makeMove, goOn, askWhyNot, tell });
const autoplayButton = byId("autoplay", HTMLButtonElement);

/** @type {{ step?: Step, past: Schemas["MatchAnswer"][] }} `past` has the states in which the player last acted. */
let { step, past } = parsed(recall("match") ?? "") ?? { past: [] };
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

/** @type {(take: (call: Call) => Promise<Step>, pauseMs?: number) => void} Goes on from the current state. */
function advance(take, pauseMs) {
  const state = step?.state;
  const isBots = state?.match.turn !== undefined && !isYourTurn(state.match);
  desk.run(async (call) => arrive(call, await take(call), state && !isBots ? [...past, state] : past, true), pauseMs);
}

/** Does what is due without the player: fits the table to its screen, or lets a bot move. */
function proceed() {
  const [current, { level, pauseMs }] = [step, chosenSettings()];
  if (!current) return advance((call) => deal(call, { rules: { variant: "draw" } }));
  const { state } = current;
  const { match } = state;
  if (match.winners) setAutoplay(false);
  if (!scene) showSeats(match);
  if (JSON.stringify(scene?.screen) !== JSON.stringify(chosenScreen(match))) {
    desk.run((call) => arrive(call, current, past));
  } else if (match.turn && (isAutoplaying || !isYourTurn(match))) {
    advance(async (call) => act(call, state, await choose(call, state, level)), pauseMs);
  } else if (isAutoplaying) {
    advance((call) => deal(call, match), PAUSES_PER_RESULT * pauseMs);
  }
}

/** @param {string} text By default, what has just happened and what to do now. */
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
  if (state) advance((call) => act(call, state, action));
}

function goOn() {
  const match = step?.state.match;
  if (match && !match.winners) advance((call) => deal(call, match));
  else askForRules(false);
}

/** @param {Schemas["MatchRulesInput"]} rules */
function begin(rules) {
  setAutoplay(false);
  desk.run(async (call) => {
    try {
      await arrive(call, await deal(call, { rules }), step ? [...past, step.state] : past);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      askForRules(isInPlay(), `These rules cannot be played: ${error.violations[0]?.detail ?? error.message}.`);
      proceed();
    }
  });
}

const isInPlay = () => step !== undefined && !step.state.match.winners && past.length > 0;

function undo() {
  const state = past.at(-1);
  setAutoplay(false);
  if (state) desk.run((call) => arrive(call, { state, news: "Undone." }, past.slice(0, -1)));
}

function hint() {
  const state = step?.state;
  takeOver();
  if (!state) return;
  desk.run(async (call) => {
    const action = await choose(call, state, "strong");
    controls.showHint(action);
    desk.say(describeHint(state.match, action));
  });
}

/** @type {(tile: Schemas["Tile"], end?: Schemas["OpenEnd"]) => void} */
function askWhyNot(tile, end) {
  const asked = scene;
  if (!asked || desk.isBusy) return;
  const usual = `${nameOf(tile)} cannot go ${end ? "there" : "anywhere"} now. ${instruction(asked)}`;
  if (!end || !isYourTurn(asked.state.match)) return desk.say(usual, "alarm");
  desk.run(async (call) => {
    const { violations } = await call("validate", { game: asked.table.game, tile, end: end.end, seat: YOU });
    const reason = describeRefusal(tile, end, violations[0]?.code);
    if (reason) controls.pointAt(end.end);
    desk.say(reason ?? usual, "alarm");
  });
}

function refit() {
  controls.fit();
  // An errand under way looks at the screen when it ends.
  if (!desk.isBusy) proceed();
}

startSetup({ begin, change: refit });
onResize(stage, refit);
onPress(byId("hint", HTMLElement), hint);
onPress(byId("new", HTMLElement), () => askForRules(isInPlay()));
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
