// The Inspect view: gives the service's verdict on any request, and draws its table step by step and on any screen.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call, Violation } from "../shared/api.js" */
/** @import { Found } from "./find.js" */
/** @import { Finding } from "./examine.js" */
import { Desk } from "../shared/desk.js";
import { byId, counted, onResize } from "../shared/dom.js";
import { readForm, writeForm } from "../shared/form.js";
import { showAddress } from "../shared/memory.js";
import { listScreens, screenFor } from "../shared/screens.js";
import { Stepper } from "../shared/stepper.js";
import { TableView } from "../shared/table.js";
import { nameOf } from "../shared/tile.js";
import { examine, viewer } from "./examine.js";
import { drawFault, placeOfFault, showViolations } from "./fault.js";
import { LoneLog, find, onScreen } from "./find.js";
import { showHands, twinIn } from "./hands.js";
import { readFile, startIntake } from "./intake.js";

const TYPING_PAUSE_MS = 200;
const STEPPING_PAUSE_MS = 30;
/** Framing the tiles stops when they are this many pixels wide. */
const READABLE = 44;

const desk = new Desk("inspect-status");
const view = byId("inspect", HTMLElement);
const stage = byId("inspect-stage", HTMLElement);
const form = byId("inspect-form", HTMLFormElement);
const text = byId("snapshot", HTMLTextAreaElement);
const table = new TableView(stage, byId("inspect-zoom", HTMLElement), String);
const stepper = new Stepper(byId("inspect-steps", HTMLElement), (shown, isLast) => {
  step = isLast ? Infinity : shown;
  refresh(STEPPING_PAUSE_MS);
});

/** @type {{ key: string, found: Found, finding: Finding } | undefined} */
let examined;
/** How many plays, or entries of a log, are shown. */
let step = Infinity;

/** @param {number} [pauseMs] */
function refresh(pauseMs) {
  const [values, typed] = [readForm(form), text.value];
  if (step < Infinity) values.set("step", String(step));
  view.ariaBusy = "true";
  showAddress("inspect", values);
  desk.run(async (call) => {
    const [screen, key] = [values.get("screen"), `${values.get("screen")} ${typed}`];
    if (examined?.key !== key) {
      const sent = read(typed);
      const found = sent && screen !== "sent" ? onScreen(sent, (game) => boardFor(screen, game)) : sent;
      desk.pin(found && (found.text ?? JSON.stringify(found.request)));
      examined = found && { key, found, finding: await examine(call, found, screenFor("fit", stage)) };
    }
    if (examined) await show(call, examined.found, examined.finding, values);
    else showHands({}, []);
    view.ariaBusy = "false";
  }, pauseMs);
}

/** @type {(screen: string | null, game: Schemas["GameInput"]) => Schemas["BoardInput"]} */
function boardFor(screen, { board }) {
  const { turning, axis = "auto", viewer, chairs, whenFull } = board ?? {};
  return { ...screenFor(screen, stage), turning, axis, viewer, chairs, whenFull };
}

/** @type {(typed: string) => ReturnType<typeof find>} If there is nothing to ask about, it shows why. */
function read(typed) {
  if (typed.trim() === "") return showNothing("Paste a game, a request, an answer or a log, or drop its file here.");
  try {
    return find(typed) ?? showNothing("This JSON holds no game. A game has plays, a line or a board.", "alarm");
  } catch (error) {
    if (error instanceof LoneLog)
      return showNothing('A log needs the rules of its match. Paste {"rules": {"variant": …}, "log": […]}.');
    const place = /line \d+ column \d+/.exec(String(error))?.[0];
    return showNothing(`This is not JSON${place ? `: look at ${place}` : ""}.`, "alarm");
  }
}

/** @type {(message: string, tone?: "alarm", violations?: Violation[]) => undefined} */
function showNothing(message, tone, violations = []) {
  table.hide();
  showViolations(violations);
  stepper.show(0, 0);
  desk.say(message, tone);
}

/**
 * The table after so many steps and, in a log, the hands and what the last step did.
 * @type {(call: Call, finding: Finding, shown: number) => Promise<{ game?: Schemas["GameInput"], event?: Schemas["Event"], secret?: Schemas["Secret"] }>}
 */
async function stateAt(call, { game, record }, shown) {
  if (record) {
    const log = record.log.slice(0, shown);
    if (log.length === 0 && !record.secret) return { game: {} };
    const { match, secret, events } = await call("match/replay", { ...record, log });
    return {
      game: (await viewer(call, match, screenFor("fit", stage))(match.game)).game,
      secret,
      event: events.find(({ index }) => index === shown - 1),
    };
  }
  const plays = game?.plays ?? [];
  // A snapshot gives the markers only as they stand after its last play, so earlier steps show none.
  return {
    game: game && { ...game, plays: plays.slice(0, shown), markers: shown < plays.length ? undefined : game.markers },
  };
}

/** @type {(call: Call, found: Found, finding: Finding, values: URLSearchParams) => Promise<void>} */
async function show(call, { route, request }, finding, values) {
  const { violations, culprit, record } = finding;
  const [legal, unit] = record ? [record.log.length, "step"] : [finding.game?.plays?.length ?? 0, "play"];
  const steps = legal + (culprit ? 1 : 0);
  const shown = Math.min(step, steps);
  const [isRefused, { game, event, secret }] = [violations.length > 0, await stateAt(call, finding, shown)];
  const twin = twinIn(request, violations);
  showHands(secret ? { secret } : request, violations, twin);
  if (!game && isRefused) return showNothing(`/v1/${route} refuses this, and it cannot be drawn.`, "alarm", violations);
  if (!game) return showNothing(`/v1/${route} finds it all legal. It has no table to draw.`);

  const keepsPoses = values.get("screen") === "sent";
  const other = boardFor(values.get("screen"), game);
  const answer = await call("layout", keepsPoses ? { game } : { game: { ...game, board: other }, relayout: true });
  const { tileSize, board, plays } = answer.game;
  const place = culprit && shown === steps ? placeOfFault(culprit, answer, keepsPoses) : undefined;
  // The violations take room from the stage, so they come before the camera measures it.
  showViolations(violations);
  table.show(answer, { readable: values.get("zoom") === "yes" ? READABLE : 0, marks: place ? [place] : [] });
  if (twin) table.blame(twin);
  if (culprit && place) table.overlay.append(drawFault(culprit, place, tileSize));
  stepper.show(shown, steps);

  const size = `${board.width} × ${board.height}, with tiles ${Number(tileSize.width.toPrecision(3))} wide`;
  if (shown < steps) desk.say(`${record ? "Step" : "Play"} ${shown}: ${describe(event, plays.at(-1))}.`);
  else if (!isRefused) desk.say(`${counted(steps, unit)}, all legal for /v1/${route}. The board is ${size}.`);
  else
    desk.say(
      `After ${counted(legal, `legal ${unit}`)}, /v1/${route} refuses ${place ? "the red tile" : "the request"}.`,
      "alarm",
    );
}

/** @type {(event: Schemas["Event"] | undefined, last: Schemas["Play"] | undefined) => string} */
function describe(event, last) {
  const what = event && event.type !== "play" ? `a ${event.type}` : last ? nameOf(last) : "the empty table";
  const { seat } = event ?? last ?? {};
  return seat === undefined ? what : `${what}, by seat ${seat}`;
}

/** @param {File | string | undefined} source */
function load(source) {
  if (source === undefined) return desk.say("That holds no text, so nothing has changed.", "alarm");
  desk.run(async (_call, signal) => {
    const typed = source instanceof File ? await readFile(source) : source;
    signal.throwIfAborted();
    if (typed === undefined) return desk.say("That file cannot be read.", "alarm");
    [text.value, step] = [typed, Infinity];
    refresh();
  });
}

listScreens(byId("inspect-screen", HTMLSelectElement));
startIntake(view, text, load);
form.addEventListener("input", () => refresh());
text.addEventListener("input", () => {
  step = Infinity;
  refresh(TYPING_PAUSE_MS);
});
onResize(view, () => desk.isBusy || refresh());

export const inspect = {
  desk,
  /** @param {URLSearchParams} values */
  enter(values) {
    writeForm(form, values);
    step = /^\d+$/.test(values.get("step") ?? "") ? Number(values.get("step")) : Infinity;
    refresh();
  },
};
