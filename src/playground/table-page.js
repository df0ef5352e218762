// The table: turns what the player does into moves, and shows what comes of them.

/** @import { Schemas } from "boneyard-api" */
/** @import { State } from "./table-game.js" */
import { call } from "./api.js";
import { BoardView } from "./board.js";
import { Status, byId } from "./dom.js";
import { makeDraggable } from "./drag.js";
import { HandView } from "./hand.js";
import { chosenBoard, chosenRules } from "./settings.js";
import { deal, draw, fit, hint, play } from "./table-game.js";
import { nameOf } from "./tile.js";

const AUTOPLAY_PAUSE_MS = 500;
const RESIZE_PAUSE_MS = 150;

const status = new Status("table-status");
const board = new BoardView();
const hand = new HandView(byId("hand", HTMLElement), makeHeldTile);
const autoplayButton = byId("autoplay", HTMLButtonElement);

/** @type {State} */
let state;
/** @type {State[]} */
let history = [];
/** @type {Schemas["Move"][]} */
let legalMoves = [];
/** @type {Schemas["Tile"]["id"]} */
let pickedId;
/** @type {symbol | undefined} The run of autoplay that may go on. */
let autoplaying;

/**
 * @param {State} next
 * @param {string} news
 * @param {Schemas["Point"]} [origin]
 */
async function show(next, news, origin) {
  ({ moves: legalMoves } = await call("moves", { game: next.game, hand: next.hand }, { quiet: true }));
  state = next;
  putDown();
  board.show(state.game, state.moved, origin);
  hand.show(state.hand, state.trainLength, (index) => !legalMoves.some(({ handIndex }) => handIndex === index));
  const drawButton = byId("draw", HTMLButtonElement);
  drawButton.textContent = `Draw (${state.stock.length})`;
  drawButton.ariaDisabled = String(state.stock.length === 0);
  byId("undo", HTMLButtonElement).ariaDisabled = String(history.length === 0);
  const stuck = state.stock.length > 0 ? "Nothing to play: draw a tile." : "The game is over.";
  status.say(`${news} ${legalMoves.length > 0 ? "" : stuck}`.trim() || "Drag a bright tile to the table, or tap it.");
}

/** @type {typeof show} */
async function advance(next, news, origin) {
  history.push(state);
  await show(next, news, origin);
}

/** @param {Pick<Schemas["PlaceRequest"], "end" | "drop"> & { tile: Schemas["Tile"] }} move */
async function playTile(move) {
  const next = await play(state, move);
  const [before, now] = [state.game.tileSize.width, next.game.tileSize.width];
  const room = now < before ? ` The tiles shrank to ${now}.` : ` Making room moved ${next.moved.length} of the tiles.`;
  await advance(next, `Played ${nameOf(move.tile)}.${next.moved.length > 0 ? room : ""}`, move.drop ?? undefined);
}

async function drawTile() {
  const [tile] = state.stock;
  if (tile) await advance(draw(state), `Drew ${nameOf(tile)}.`);
}

/**
 * @param {Schemas["Tile"]} tile
 * @returns {Promise<boolean>} Whether it has anywhere to go.
 */
async function pickUp(tile) {
  const offers = await call("moves", { game: state.game, hand: [tile] });
  pickedId = tile.id;
  hand.press(tile.id);
  board.showTargets(offers, state.game, ({ end }) => {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    void status.run(() => playTile({ tile, end })).then(() => byKeyboard && hand.focus());
  });
  return offers.moves.length > 0;
}

function putDown() {
  pickedId = undefined;
  hand.press();
  board.hideTargets();
}

/** @type {(id: Schemas["Tile"]["id"]) => HTMLElement} */
function makeHeldTile(id) {
  /** @type {(action: (tile: Schemas["Tile"]) => Promise<unknown>) => Promise<boolean>} */
  const withTile = (action) => {
    setAutoplay(false);
    return status.run(async () => {
      const tile = state.hand.find((held) => held.id === id);
      if (tile) await action(tile);
    });
  };
  const button = document.createElement("button");
  makeDraggable(button, {
    lift: () => void withTile(pickUp),
    tap: (byKeyboard) =>
      void withTile(async (tile) => {
        if (pickedId === id) return putDown();
        // With nowhere to go, trying it gets the service's own reason.
        if (!(await pickUp(tile))) return playTile({ tile }).finally(putDown);
        status.say(`Choose where ${nameOf(tile)} goes.`);
        if (byKeyboard) board.focusTarget();
      }),
    drop: async (centre) => {
      const drop = centre && board.locate(centre);
      const wasPlayed = drop !== undefined && (await withTile((tile) => playTile({ tile, drop })));
      await status.run(putDown);
      return wasPlayed;
    },
  });
  return button;
}

/** @param {boolean} on */
function setAutoplay(on) {
  const run = (autoplaying = on ? Symbol() : undefined);
  autoplayButton.ariaPressed = String(on);
  const step = async () => {
    if (run !== autoplaying) return;
    const [move] = legalMoves;
    if (move) await playTile({ tile: move.tile, end: move.end });
    else if (state.stock.length > 0) await drawTile();
    else setAutoplay(false);
  };
  const loop = async () => {
    if (!(await status.run(step))) setAutoplay(false);
    if (run === autoplaying) setTimeout(() => void loop(), AUTOPLAY_PAUSE_MS);
  };
  if (on) void loop();
}

async function newGame() {
  history = [];
  await show(await deal(chosenBoard(), chosenRules()), "");
}

async function showHint() {
  const { state: next, best } = await hint(state);
  const place = best.end ? ` on the ${best.end} end` : "";
  await show(next, best.length > 0 ? `Best train${place}: ${best.length} of your tiles, ${best.pips} pips.` : "");
}

async function undo() {
  const earlier = history.pop();
  if (earlier) await show(await fit({ ...earlier, moved: [] }, chosenBoard()), "Undone.");
}

async function refit() {
  if (byId("table-page", HTMLElement).hidden) return;
  const next = await fit(state, chosenBoard());
  if (next !== state) await show(next, "");
}

/** @param {KeyboardEvent} event */
function steer({ key, target }) {
  if (key === "Escape" && pickedId !== undefined) {
    hand.focus(pickedId);
    putDown();
  } else if (target instanceof Element && target.matches(".held, .target") && key.startsWith("Arrow")) {
    const next =
      key === "ArrowRight" || key === "ArrowDown" ? target.nextElementSibling : target.previousElementSibling;
    if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
  }
}

/** @returns {{ leave: () => void }} */
export function startTablePage() {
  const actions = { draw: drawTile, hint: showHint, undo, deal: newGame, set: newGame, spinner: newGame };
  for (const [id, action] of Object.entries(actions)) {
    const control = byId(id, HTMLElement);
    control.addEventListener(control instanceof HTMLButtonElement ? "click" : "change", () => {
      setAutoplay(false);
      void status.run(action);
    });
  }
  for (const id of ["screen", "tile-width"])
    byId(id, HTMLElement).addEventListener("change", () => void status.run(refit));
  autoplayButton.addEventListener("click", () => setAutoplay(!autoplaying));
  byId("table-page", HTMLElement).addEventListener("keydown", steer);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(() => void status.run(refit), RESIZE_PAUSE_MS);
  }).observe(byId("stage", HTMLElement));
  void status.run(newGame);
  return { leave: () => setAutoplay(false) };
}
