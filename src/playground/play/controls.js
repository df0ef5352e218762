// Shows a scene, and turns the player's taps, drags and keys into actions.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene, Target } from "./scene.js" */
import { byId, onPress } from "../shared/dom.js";
import { addressOf } from "../shared/memory.js";
import { TableView } from "../shared/table.js";
import { arePipsLegible, nameOf } from "../shared/tile.js";
import { makeDraggable } from "./drag.js";
import { HandView } from "./hand.js";
import { showResult } from "./result.js";
import { YOU, isYourTurn } from "./scene.js";
import { placeOfSeat, showFacts, showSeats } from "./seats.js";
import { chosenSettings, stage } from "./setup.js";
import { aimOf, drawTarget, targetsOf } from "./targets.js";
import { BUTTONS } from "./words.js";

/**
 * @typedef {object} Player What the player can ask for.
 * @property {() => void} takeOver A tile was touched.
 * @property {(action: Schemas["Action"]) => void} act
 * @property {() => void} goOn To the next round or match.
 * @property {(tile: Schemas["Tile"], end?: Schemas["OpenEnd"]) => void} askWhyNot
 * @property {(text: string) => void} tell
 */
/** @typedef {{ tile: Schemas["Tile"], hint?: Schemas["Action"] }} Offer A tile that is picked up, or that a hint names. */

const view = byId("play", HTMLElement);
const mainButton = byId("main-action", HTMLButtonElement);

export class Controls {
  #table = new TableView(stage, (seat) => (seat === YOU ? "You" : String(seat)));
  #hand = new HandView(byId("hand", HTMLElement), (button, tile) => this.#equip(button, tile));
  #player;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Offer | undefined} */
  #offered;
  /** @type {DOMPoint | undefined} Where the player let go of the tile that is being played. */
  #released;
  #followsKeyboard = false;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const other = () => this.#scene?.state.actions.find(({ type }) => type !== "play");
    const press = () => {
      const action = other();
      if (action) player.act(action);
      else player.goOn();
    };
    onPress(mainButton, press, () => other()?.type === "draw");
    view.addEventListener("keydown", (event) => this.#steer(event));
    view.addEventListener("pointerdown", () => (this.#followsKeyboard = false));
  }

  /**
   * `isStep` is true if `scene` follows from the previous one by one action or deal.
   * @type {(scene: Scene, isStep: boolean) => void}
   */
  show(scene, isStep) {
    const [{ match, secret, actions }, before] = [scene.state, isStep ? this.#scene?.state.match : undefined];
    const [isYours, kept] = [isYourTurn(match), scene.state === this.#scene?.state ? this.#offered : undefined];
    this.#scene = scene;
    showSeats(match, before);
    showFacts(scene);
    showResult(match);
    const origin = before?.turn && (this.#released ?? placeOfSeat(before.turn.seat));
    this.#table.show(scene.table, { origin });
    this.#released = undefined;
    this.#hand.show(secret.hands[YOU] ?? [], (tile) => targetsOf(scene, tile).length > 0);
    // If only one tile may open the round, show its target without waiting for the player to pick it up.
    const lead = match.game.plays.length === 0 && scene.targets.length === 1 ? scene.targets[0] : undefined;
    this.#offer(kept ?? (lead && { tile: lead.action.tile }));
    this.fit();

    const other = isYours ? actions.find(({ type }) => type !== "play") : undefined;
    const usual = other?.type ?? (match.rules.draw === "none" ? "pass" : "draw");
    mainButton.textContent = match.turn ? BUTTONS[usual] : match.winners ? "Play again" : "Next round";
    mainButton.ariaDisabled = String(match.turn !== undefined && !other);
    byId("hint", HTMLElement).ariaDisabled = String(!isYours);
    const json = JSON.stringify({ ...match.game, board: scene.table.game.board });
    byId("inspect-table", HTMLAnchorElement).href = addressOf("inspect", new URLSearchParams({ json }));
    if (this.#followsKeyboard && (isYours || !match.turn)) this.#focusChoice(scene);
  }

  /** Resizes the hand, and chooses between pips and numerals for the current tile size. */
  fit() {
    this.#hand.fit();
    if (!this.#scene) return;
    const [{ faces }, { rules, tileSize }] = [chosenSettings(), this.#scene.table.game];
    const hasPips = faces ? faces === "pips" : arePipsLegible(rules.maxPip, tileSize.width * this.#table.zoom);
    view.classList.toggle("numerals", !hasPips);
  }

  /** @param {Schemas["Action"]} action Marks the tile and its place, or the button. */
  showHint(action) {
    this.#offer(action.tile && { tile: action.tile, hint: action });
    if (this.#followsKeyboard) (this.#table.overlay.querySelector("g") ?? mainButton).focus();
  }

  /** @param {Schemas["End"]} end */
  pointAt(end) {
    this.#table.pointAt(end);
  }

  /** @param {Offer} [offer] The tile to select and show targets for. Omit it to clear the selection. */
  #offer(offer) {
    const [scene, hint] = [this.#scene, offer?.hint];
    if (!scene) return;
    const targets = (offer ? targetsOf(scene, offer.tile) : []).filter(
      ({ action }) => !hint || action.end === hint.end,
    );
    this.#offered = offer;
    this.#hand.pick(offer?.tile, hint !== undefined);
    this.#table.overlay.classList.toggle("hinted", hint !== undefined);
    this.#table.overlay.replaceChildren(
      ...targets.map((target) => drawTarget(scene, target, () => this.#play(target))),
    );
  }

  /** @type {(target: Target, released?: DOMPoint) => void} */
  #play({ action }, released) {
    const box = this.#hand.buttonOf(action.tile)?.getBoundingClientRect();
    this.#released = released ?? (box && new DOMPoint(box.x + box.width / 2, box.y + box.height / 2));
    this.#player.act(action);
  }

  /** @type {(button: HTMLButtonElement, tile: Schemas["Tile"]) => void} */
  #equip(button, tile) {
    makeDraggable(button, {
      lift: () => {
        this.#player.takeOver();
        this.#offer({ tile });
      },
      tap: (byKeyboard) => this.#tap(tile, byKeyboard),
      drop: (centre) => {
        const wasTaken = centre !== undefined && this.#drop(tile, centre);
        if (!wasTaken) this.#offer();
        return wasTaken;
      },
    });
  }

  /** @type {(tile: Schemas["Tile"], byKeyboard: boolean) => void} */
  #tap(tile, byKeyboard) {
    const targets = this.#scene ? targetsOf(this.#scene, tile) : [];
    const [first, second] = targets;
    const was = this.#offered && nameOf(this.#offered.tile) === nameOf(tile) ? this.#offered : undefined;
    const hinted = targets.find(({ action }) => was?.hint && action.end === was.hint.end);
    this.#player.takeOver();
    this.#offer();
    if (!first) return this.#player.askWhyNot(tile);
    if (hinted || !second) return this.#play(hinted ?? first);
    if (was) return this.#player.tell("");
    this.#offer({ tile });
    this.#player.tell(`${nameOf(tile)} fits in ${targets.length} places. Choose one on the table.`);
    if (byKeyboard) this.#table.overlay.querySelector("g")?.focus();
  }

  /** @type {(tile: Schemas["Tile"], centre: DOMPoint) => boolean} Whether the tile is played. */
  #drop(tile, centre) {
    const drop = this.#table.locate(centre);
    const aim = drop && this.#scene && aimOf(this.#scene, tile, drop);
    if (!drop) this.#player.tell(`${nameOf(tile)} fell off the table. Drop it on the felt, near an end.`);
    else if (aim && "place" in aim) this.#play(aim, centre);
    else this.#player.askWhyNot(tile, aim);
    return aim !== undefined && "place" in aim;
  }

  /** @param {Scene} scene Keeps a keyboard player's focus on something that can be done. */
  #focusChoice({ targets: [first] }) {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.matches(".held.idle, #main-action[aria-disabled=true]");
    if (isLost) (first ? this.#hand.buttonOf(first.action.tile) : mainButton)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { key, target } = event;
    this.#followsKeyboard = true;
    if (key === "Escape" && this.#offered) {
      this.#hand.buttonOf(this.#offered.tile)?.focus();
      this.#offer();
      this.#player.tell("");
    } else if (
      target instanceof Element &&
      target.matches(".held, .target") &&
      key.startsWith("Arrow") &&
      !event.altKey
    ) {
      const next = ["ArrowRight", "ArrowDown"].includes(key)
        ? target.nextElementSibling
        : target.previousElementSibling;
      if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
      event.preventDefault();
    }
  }
}
