// Shows a scene, and turns the player's taps, drags and keys into actions.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene, Target } from "./scene.js" */
import { byId, centreOf, onPress } from "../shared/dom.js";
import { choiceForDrop } from "../shared/drop.js";
import { addressOf } from "../shared/memory.js";
import { TableView } from "../shared/table.js";
import { keyOf, nameOf } from "../shared/tile.js";
import { makeDraggable } from "./drag.js";
import { HandView } from "./hand.js";
import { asHeld } from "./order.js";
import { showResult } from "./result.js";
import { YOU, isSamePlay, isYourTurn, otherAction, targetsOf } from "./scene.js";
import { placeOfSeat, showFacts, showSeats } from "./seats.js";
import { chosenSettings, stage } from "./setup.js";
import { drawTarget, nearestSpot, spotOf } from "./targets.js";
import { BUTTONS } from "./words.js";

/**
 * @typedef {object} Player What the player can ask for.
 * @property {() => void} takeOver A tile was touched.
 * @property {(action: Schemas["Action"]) => boolean} act Says whether the action is on its way.
 * @property {() => void} goOn To the next round or match.
 * @property {(tile: Schemas["Tile"], drop?: Schemas["Point"]) => void} askWhyNot
 * @property {(text: string) => void} tell
 */

/** While the table leaves room, the camera comes closer until tiles are this many pixels wide. */
const READABLE = 28;

const view = byId("play", HTMLElement);
const mainButton = byId("main-action", HTMLButtonElement);

export class Controls {
  #table = new TableView(stage, byId("play-zoom", HTMLElement), (seat) => (seat === YOU ? "You" : String(seat)));
  hand = new HandView(byId("hand", HTMLElement), (button, tile) => this.#equip(button, tile));
  #player;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Schemas["Tile"] | undefined} The tile whose targets are shown. */
  #picked;
  /** @type {Schemas["Action"] | undefined} It stays marked until the match moves on. */
  #hint;
  /** @type {Schemas["Action"] | undefined} In a review, what the player did in place of the hint. */
  #taken;
  #followsKeyboard = false;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const other = () => this.#scene && otherAction(this.#scene);
    const press = () => {
      const action = other();
      if (action) player.act(action);
      else player.goOn();
    };
    onPress(mainButton, press, () => other()?.type === "draw");
    // A folded result takes a strip of the stage from the table.
    byId("result", HTMLElement).addEventListener("toggle", () => this.redraw());
    view.addEventListener("keydown", (event) => this.#steer(event));
    view.addEventListener("pointerdown", () => (this.#followsKeyboard = false));
  }

  /**
   * `isStep` is true if `scene` follows from the previous one by one action or deal.
   * @type {(scene: Scene, isStep: boolean) => void}
   */
  show(scene, isStep) {
    const { match, secret, events } = scene.state;
    const [isYours, news, targets] = [isYourTurn(match), isStep ? events : [], targetsOf(scene)];
    if (scene.state !== this.#scene?.state) this.#picked = this.#hint = this.#taken = undefined;
    this.#scene = scene;
    showSeats(match, news);
    showFacts(scene);
    showResult(view.matches(".reviewing") ? undefined : scene.state, scene.round);
    if (news[0]?.type === "deal") this.hand.clear();
    this.hand.show(secret.hands[YOU] ?? [], (tile) => targetsOf(scene, tile).length > 0);
    this.hand.markTrain(scene.plan);
    const [marks, mover] = [targets.map(({ target }) => target), news[0]?.seat];
    const origin = mover === undefined ? undefined : placeOfSeat(mover);
    this.#table.show(scene.table, { readable: READABLE, marks, faces: chosenSettings().faces, origin });
    // If only one tile may open the round, show its target without waiting for the player to pick it up.
    this.#pick(
      this.#picked ?? (match.game.plays.length === 0 && targets.length === 1 ? targets[0]?.action.tile : undefined),
    );

    const other = otherAction(scene);
    const usual = other?.type ?? (match.rules.draw === "none" ? "pass" : "draw");
    mainButton.textContent = match.turn ? BUTTONS[usual] : match.winners ? "Play again" : "Next round";
    mainButton.ariaDisabled = String(match.turn !== undefined && !other);
    byId("hint", HTMLElement).ariaDisabled = String(!isYours);
    byId("sort", HTMLElement).ariaDisabled = String(!scene.plan);
    byId("hint", HTMLElement).hidden = !match.turn;
    byId("review", HTMLElement).hidden = Boolean(match.turn);
    const json = JSON.stringify({ ...match.game, board: scene.table.game.board });
    byId("inspect-table", HTMLAnchorElement).href = addressOf("inspect", new URLSearchParams({ json }));
    if (this.#followsKeyboard && (isYours || !match.turn)) this.#focusChoice(targets[0]);
  }

  /** Draws the scene again: for a new size, or to take back a play that did not get through. */
  redraw() {
    if (this.#scene) this.show(this.#scene, false);
  }

  /** @type {(action: Schemas["Action"], taken?: Schemas["Action"]) => void} Marks the tile and its place, or the button. */
  showHint(action, taken) {
    [this.#hint, this.#taken] = [action, taken];
    this.#pick();
    if (this.#followsKeyboard && !view.matches(".reviewing"))
      (this.#table.overlay.querySelector("g") ?? mainButton).focus();
  }

  /** @param {Schemas["End"]} end */
  pointAt(end) {
    this.#table.pointAt(end);
  }

  /** @type {(target: Target) => boolean} */
  #isHinted({ action }) {
    return isSamePlay(action, this.#hint);
  }

  /** @type {(target: Target) => "hinted" | "taken" | ""} */
  #markOf(target) {
    return this.#isHinted(target) ? "hinted" : isSamePlay(target.action, this.#taken) ? "taken" : "";
  }

  /** @param {Schemas["Tile"]} [tile] The tile to select and show targets for. Without it, only a hint is marked. */
  #pick(tile) {
    const scene = this.#scene;
    if (!scene) return;
    const targets = tile ? targetsOf(scene, tile) : targetsOf(scene).filter((target) => this.#markOf(target));
    this.#picked = tile;
    this.hand.pick(
      tile ?? this.#hint?.tile,
      targets.some((target) => this.#isHinted(target)),
      this.#taken?.tile,
    );
    /** @type {(target: Target, tap?: DOMPoint) => void} The areas that take a finger overlap, so the nearest spot wins. */
    const choose = (target, tap) => {
      const point = tap && this.#table.locate(tap);
      this.#play((point && nearestSpot(scene, targets, point)) ?? target);
    };
    this.#table.keepClear(targets.map((target) => spotOf(scene, target)));
    // A review's red outline comes last, since the gold spot may be in the same place.
    targets.sort((one, other) => Number(this.#markOf(one) === "taken") - Number(this.#markOf(other) === "taken"));
    this.#table.overlay.replaceChildren(
      ...targets.map((target) => drawTarget(scene, target, this.#markOf(target), (tap) => choose(target, tap))),
    );
    this.#table.reveal(targets.map(({ target }) => target));
  }

  /**
   * Asks for a play, and shows its tile on the table without waiting for the answer.
   * @type {(target: Target, released?: DOMPoint) => boolean}
   */
  #play({ action, target, pose }, released) {
    const button = this.hand.buttonOf(action.tile);
    if (!this.#player.act(action)) return false;
    this.#picked = undefined;
    this.#table.overlay.replaceChildren();
    this.#table.add(action.tile, pose ?? target, released ?? (button && centreOf(button)));
    button?.classList.add("played");
    return true;
  }

  /** @type {(button: HTMLButtonElement, tile: Schemas["Tile"]) => void} */
  #equip(button, tile) {
    makeDraggable(button, {
      lift: () => {
        this.#player.takeOver();
        this.#pick(tile);
      },
      tap: (byKeyboard) => this.#tap(tile, byKeyboard),
      drop: (centre) => {
        const wasTaken = centre !== undefined && this.#drop(tile, centre);
        if (this.#picked) this.#pick();
        return wasTaken;
      },
    });
    button.addEventListener("keydown", ({ key, shiftKey }) => {
      if (!shiftKey || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
      this.hand.shift(tile, key === "ArrowLeft" ? -1 : 1);
      button.focus();
    });
  }

  /** @type {(tile: Schemas["Tile"], byKeyboard: boolean) => void} */
  #tap(dealt, byKeyboard) {
    const tile = asHeld(dealt);
    const targets = this.#scene ? targetsOf(this.#scene, tile) : [];
    const [first, second] = targets;
    const wasPicked = this.#picked && keyOf(this.#picked) === keyOf(tile);
    const hinted = targets.find((target) => this.#isHinted(target));
    this.#player.takeOver();
    this.#pick();
    if (!first) return this.#player.askWhyNot(tile);
    if (hinted || !second) return void this.#play(hinted ?? first);
    if (wasPicked) return this.#player.tell("");
    this.#pick(tile);
    this.#player.tell(`${nameOf(tile)} fits in ${targets.length} places. Choose one on the table.`);
    if (byKeyboard) this.#table.overlay.querySelector("g")?.focus();
  }

  /** @type {(tile: Schemas["Tile"], centre: DOMPoint) => boolean} Whether the tile has found a place. */
  #drop(dealt, centre) {
    const tile = asHeld(dealt);
    if (this.hand.moveTo(tile, centre)) return true;
    const scene = this.#scene;
    const targets = scene ? targetsOf(scene, tile) : [];
    const drop = this.#table.locate(centre, targets.some(({ zoom }) => zoom) ? scene?.dropRadius : 0);
    const handIndex = targets[0]?.action.handIndex;
    const meant = scene && drop && handIndex !== undefined ? choiceForDrop(scene, handIndex, drop) : undefined;
    const target = targets.find((target) => target === meant);
    if (target) return this.#play(target, centre);
    if (drop) this.#player.askWhyNot(tile, drop);
    else this.#player.tell(`${nameOf(tile)} fell off the table. Drop it on a marked spot.`);
    return false;
  }

  /** @param {Target} [first] Keeps a keyboard player's focus on something that can be done. */
  #focusChoice(first) {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.matches(".held.idle, #main-action[aria-disabled=true]");
    if (isLost) (first ? this.hand.buttonOf(first.action.tile) : mainButton)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { key, target } = event;
    this.#followsKeyboard = true;
    if (key === "Escape" && this.#picked) {
      this.hand.buttonOf(this.#picked)?.focus();
      this.#pick();
      this.#player.tell("");
    } else if (
      target instanceof Element &&
      target.matches(".held, .target") &&
      key.startsWith("Arrow") &&
      !event.altKey &&
      !event.shiftKey
    ) {
      const next = ["ArrowRight", "ArrowDown"].includes(key)
        ? target.nextElementSibling
        : target.previousElementSibling;
      if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
      event.preventDefault();
    }
  }
}
