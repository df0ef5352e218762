// The Play view: a match against bots. It keeps the log of the round, and decides who moves next.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Errand } from "../shared/desk.js" */
/** @import { Scene } from "./scene.js" */
/** @import { RoundLog, Step } from "./steps.js" */
import { parsed, violationsIn } from "../shared/api.js";
import { Desk } from "../shared/desk.js";
import { byId, counted, onPress, onResize } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { describeHint } from "./advice.js";
import { Controls } from "./controls.js";
import { whyNot } from "./refusal.js";
import { Review } from "./review.js";
import { isYourTurn, sceneOf } from "./scene.js";
import { showSeats } from "./seats.js";
import { askForRules, chosenScreen, chosenSettings, restoreSettings, stage, startSetup } from "./setup.js";
import { act, deal, hintFor, replay } from "./steps.js";
import { instruction } from "./words.js";

/** The undo history is capped because it is saved in `sessionStorage`, which holds only a few megabytes. */
const UNDO_STEPS = 200;
/** Autoplay shows a round's result for this many times the pause between moves. */
const PAUSES_PER_RESULT = 4;

const desk = new Desk("play-status");
const controls = new Controls({ takeOver, act: makeMove, goOn, askWhyNot, tell });
const review = new Review(desk, controls);
const autoplayButton = byId("autoplay", HTMLButtonElement);

/** @type {Step | undefined} */
let step;
/** @type {RoundLog[]} The undo history: the log before each of the player's actions. */
let past = [];
/** @type {Scene | undefined} */
let scene;
let isAutoplaying = false;

/**
 * Lays out the state of `next`, and only then makes it the current one.
 * @type {(call: Call, next: Step, nextPast: RoundLog[], isStep?: boolean) => Promise<void>}
 */
async function arrive(call, next, nextPast, isStep = false) {
  const isNew = next.state !== scene?.state || desk.isAlarmed;
  // The seats take room from the stage, which is about to be measured.
  if (!isStep) showSeats(next.state.match);
  scene = { ...(await sceneOf(call, next.state, chosenScreen(), scene)), round: next.round };
  [step, past] = [next, nextPast.slice(-UNDO_STEPS)];
  remember("match", JSON.stringify({ record: step.record, past }));
  controls.show(scene, isStep);
  byId("undo", HTMLElement).ariaDisabled = String(past.length === 0);
  if (isNew) tell("");
  proceed();
}

/** @type {Errand} Goes on with the match that this tab has stored or, if that cannot be read, deals a new one. */
async function resume(call) {
  const stored = parsed(recall("match") ?? "");
  const resumed =
    stored?.record && Array.isArray(stored.past) ? await replay(call, stored.record, "").catch(violationsIn) : [];
  if (Array.isArray(resumed)) await arrive(call, await deal(call, { rules: { variant: "draw" } }), []);
  else await arrive(call, resumed, stored.past);
}

/**
 * Makes an errand that takes one step and shows the result. The current log goes into the undo history, unless it is a
 * bot's turn.
 * @type {(from: Step, take: (call: Call) => Promise<Step>) => Errand}
 */
function advancing({ record, state: { match } }, take) {
  return async (call, signal) => {
    try {
      await arrive(call, await take(call), match.turn && !isYourTurn(match) ? past : [...past, record], true);
    } catch (error) {
      if (!signal.aborted) controls.redraw();
      throw error;
    }
  };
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

/** The current step, if the player may act on it now. */
const liveStep = () => (changeUnderWay() || review.isOpen ? undefined : step);

/** Takes the next step that needs no input: deals, lays the table out for a changed screen, or lets a bot move. */
function proceed() {
  const [current, { skill, pauseMs }] = [step, chosenSettings()];
  if (!current) return desk.run(resume);
  const { match } = current.state;
  if (match.winners) setAutoplay(false);
  if (JSON.stringify(scene?.screen) !== JSON.stringify(chosenScreen())) {
    desk.run((call) => arrive(call, current, past));
  } else if (match.turn && (isAutoplaying || !isYourTurn(match))) {
    desk.run(
      advancing(current, async (call) => act(call, current, (await hintFor(call, current, skill)).action)),
      pauseMs,
    );
  } else if (isAutoplaying) {
    desk.run(
      advancing(current, (call) => deal(call, match)),
      PAUSES_PER_RESULT * pauseMs,
    );
  }
}

/** @param {string} text If empty, shows what has just happened and what to do now. */
function tell(text) {
  if (scene && step && !review.isOpen)
    desk.say(text || `${step.news} ${isAutoplaying && isYourTurn(step.state.match) ? "" : instruction(scene)}`.trim());
}

/** @param {boolean} on */
function setAutoplay(on) {
  isAutoplaying = on;
  autoplayButton.ariaPressed = String(on);
}

function toggleAutoplay() {
  setAutoplay(!isAutoplaying);
  if (!changeUnderWay()) carryOn();
}

/** Drops whatever is pending, shows the current step, and goes on from it. */
function carryOn() {
  desk.stop();
  review.close();
  if (scene) controls.show(scene, false);
  tell("");
  proceed();
}

function takeOver() {
  if (isAutoplaying) toggleAutoplay();
}

/** @type {(action: Schemas["Action"]) => boolean} */
function makeMove(action) {
  takeOver();
  const current = liveStep();
  if (current) change(advancing(current, (call) => act(call, current, action)));
  return current !== undefined;
}

function goOn() {
  const current = liveStep();
  if (!step || step.state.match.winners) askForRules(false);
  else if (current) change(advancing(current, (call) => deal(call, current.state.match)));
}

/** @param {Schemas["MatchRulesInput"]} rules */
function begin(rules) {
  setAutoplay(false);
  change(async (call) => {
    const dealt = await deal(call, { rules }).catch(violationsIn);
    if (Array.isArray(dealt)) {
      askForRules(isInPlay(), dealt[0]);
      return proceed();
    }
    controls.hand.clear();
    await arrive(call, dealt, step ? [...past, step.record] : past);
  });
}

const isInPlay = () => step !== undefined && !step.state.match.winners && past.length > 0;

function undo() {
  const undone = Math.min((changeUnderWay()?.undone ?? 0) + 1, past.length);
  const record = past.at(-undone);
  setAutoplay(false);
  if (record)
    change(async (call) => arrive(call, await replay(call, record, "Undone."), past.slice(0, -undone)), undone);
}

/** @type {(ask: (call: Call, step: Step, scene: Scene) => Promise<void>) => void} Asks something that changes no state. */
function enquire(ask) {
  takeOver();
  const [current, shown] = [liveStep(), scene];
  if (!current || !shown) return;
  if (!isYourTurn(current.state.match)) return tell(`It is not your turn. ${instruction(shown)}`);
  desk.run(async (call) => {
    await ask(call, current, shown);
    proceed();
  });
}

function hint() {
  enquire(async (call, current, shown) => {
    const { action, ranking } = await hintFor(call, current);
    controls.showHint(action);
    desk.say(describeHint(shown, ranking));
  });
}

/** It works while the bots move too. The view is asked again, since the player may have moved tiles since. */
function sort() {
  takeOver();
  const current = liveStep();
  if (!current) return;
  desk.run(async (call) => {
    const { plan } = await sceneOf(call, current.state, chosenScreen(), scene);
    if (plan) controls.hand.sort(plan);
    if (plan && scene) scene.plan = plan;
    desk.say(
      plan?.length
        ? `Your best train has ${counted(plan.length, "tile")}. They come first, underlined.`
        : "No tile fits your train.",
    );
    proceed();
  });
}

/** @type {(tile: Schemas["Tile"], drop?: Schemas["Point"]) => void} */
function askWhyNot(tile, drop) {
  enquire(async (call, _, shown) => {
    const { why, end } = await whyNot(call, shown, tile, drop);
    if (end) controls.pointAt(end);
    desk.say(why, "alarm");
  });
}

function closeReview() {
  carryOn();
  byId("review", HTMLElement).focus();
}

function refit() {
  if (review.isOpen) return review.refresh();
  if (!changeUnderWay()) controls.redraw();
  // A running errand calls `proceed` when it finishes, which picks up the new screen size.
  if (!desk.isBusy) proceed();
}

startSetup({ begin, change: refit });
onResize(stage, refit);
onPress(byId("hint", HTMLElement), hint);
onPress(byId("sort", HTMLElement), sort);
onPress(byId("review", HTMLElement), () => {
  takeOver();
  const current = liveStep();
  if (current) review.open(current.record);
});
onPress(byId("close-review", HTMLElement), closeReview);
addEventListener("keydown", ({ key }) => key === "Escape" && review.isOpen && stage.checkVisibility() && closeReview());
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
    carryOn();
  },
};
