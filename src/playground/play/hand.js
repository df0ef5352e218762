// The player's hand. It never scrolls: its tiles shrink and wrap, so each is in view and a drag can go any way.

/** @import { Schemas } from "boneyard-api" */
import { centreOf, html, slide } from "../shared/dom.js";
import { nearest } from "../shared/places.js";
import { keyOf, nameOf, pictureOf } from "../shared/tile.js";
import { asHeld, inOrder, setOrder, wantsTrain } from "./order.js";

/** In pixels. If the tiles do not fit even at `LEAST_WIDTH`, the hand grows and the table gets smaller. */
const [LEAST_WIDTH, LARGEST_WIDTH, GAP] = [22, 49, 5];

export class HandView {
  #row;
  #equip;
  /** @type {Map<string, { tile: Schemas["Tile"], button: HTMLButtonElement }>} In the player's order, and way round. */
  #held = new Map();

  /**
   * @param {HTMLElement} row
   * @param {(button: HTMLButtonElement, tile: Schemas["Tile"]) => void} equip Adds the input handlers to a new tile.
   */
  constructor(row, equip) {
    this.#row = row;
    this.#equip = equip;
  }

  /**
   * Shows `tiles`. Those that were shown before keep the player's order, and drawn ones follow.
   * @type {(tiles: Schemas["Tile"][], isPlayable: (tile: Schemas["Tile"]) => boolean) => void}
   */
  show(tiles, isPlayable) {
    const fresh = tiles.filter((tile) => !this.#held.has(keyOf(tile))).map(keyOf);
    const isDraw = fresh.length === 1 && tiles.length === this.#held.size + 1;
    this.#arrange(inOrder(tiles).map(asHeld));
    for (const { tile, button } of this.#held.values()) {
      button.classList.remove("played");
      button.classList.toggle("idle", !isPlayable(tile));
      button.classList.toggle("drawn", isDraw && fresh.includes(keyOf(tile)));
    }
  }

  /** Forgets the order, for a new round. */
  clear() {
    setOrder([], false);
    this.#arrange([]);
  }

  /** @param {Schemas["TrainAnswer"]} plan Its train goes first, and from now on the best train is marked. */
  sort(plan) {
    setOrder(plan.hand, true);
    this.#arrange(plan.hand);
    this.markTrain(plan);
  }

  /** @param {Schemas["TrainAnswer"]} [plan] */
  markTrain(plan) {
    const train = wantsTrain() ? (plan?.train.map(keyOf) ?? []) : [];
    for (const [key, { button }] of this.#held) button.classList.toggle("in-train", train.includes(key));
  }

  /** @type {(tile: Schemas["Tile"], places: number) => void} Moves a tile to the right, or to the left. */
  shift(tile, places) {
    const tiles = this.#tiles;
    const from = tiles.findIndex((other) => keyOf(other) === keyOf(tile));
    tiles.splice(Math.max(0, from + places), 0, ...tiles.splice(from, 1));
    this.#reorder(tiles);
  }

  /** @type {(tile: Schemas["Tile"], point: DOMPoint) => boolean} Moves a tile to the place at `point`, if that is in the hand. */
  moveTo(tile, point) {
    const { left, top, right, bottom } = this.#row.getBoundingClientRect();
    if (point.x < left || point.x > right || point.y < top || point.y > bottom) return false;
    const buttons = [...this.#row.children];
    const [own, there] = [this.buttonOf(tile), nearest(buttons, centreOf, point, Infinity)];
    if (own && there) this.shift(tile, buttons.indexOf(there) - buttons.indexOf(own));
    return true;
  }

  /** @param {Schemas["Tile"][]} tiles */
  #reorder(tiles) {
    setOrder(tiles);
    this.#arrange(tiles);
  }

  get #tiles() {
    return [...this.#held.values()].map(({ tile }) => tile);
  }

  /** @param {Schemas["Tile"][]} tiles */
  #arrange(tiles) {
    const before = this.#held;
    const places = new Map([...before.values()].map(({ button }) => [button, button.getBoundingClientRect()]));
    this.#held = new Map(tiles.map((tile) => [keyOf(tile), { tile, button: this.buttonOf(tile) ?? this.#make(tile) }]));
    for (const [key, { button }] of before) if (!this.#held.has(key)) button.remove();
    [...this.#held.values()].forEach(({ button }, index) => {
      // Move a button only if it is out of order: reinserting it loses its focus and its pointer capture.
      if (this.#row.children[index] !== button) this.#row.insertBefore(button, this.#row.children[index] ?? null);
    });
    this.fit();
    for (const [button, then] of places) {
      const now = button.getBoundingClientRect();
      if (button.isConnected) void slide(button, `translate(${then.x - now.x}px, ${then.y - now.y}px)`);
    }
  }

  /** Chooses the number of rows and the orientation that give the largest tiles. */
  fit() {
    const [room, height] = [this.#row.clientWidth, parseFloat(getComputedStyle(this.#row).minHeight)];
    const largest = Math.min(LARGEST_WIDTH, height - GAP);
    let best = { width: LEAST_WIDTH, isUpright: false };
    for (const isUpright of [true, false]) {
      for (let rows = 1; rows <= this.#held.size; rows++) {
        const [across, down] = [room / Math.ceil(this.#held.size / rows) - GAP, height / rows - GAP];
        const width = Math.floor(Math.min(largest, isUpright ? across : across / 2, isUpright ? down / 2 : down));
        if (width > best.width) best = { width, isUpright };
      }
    }
    this.#row.style.setProperty("--short", `${best.width}px`);
    for (const { tile, button } of this.#held.values()) {
      if (button.ariaLabel === nameOf(tile) && button.matches(".upright") === best.isUpright) continue;
      button.ariaLabel = nameOf(tile);
      button.classList.toggle("upright", best.isUpright);
      button.replaceChildren(pictureOf(tile, best.isUpright));
    }
  }

  /**
   * Marks the tile that is picked up, if any, and in a review the one that was `taken`.
   * @type {(tile?: Schemas["Tile"], isHint?: boolean, taken?: Schemas["Tile"]) => void}
   */
  pick(tile, isHint = false, taken) {
    for (const [key, { button }] of this.#held) {
      const isPicked = tile !== undefined && key === keyOf(tile);
      button.ariaPressed = String(isPicked);
      button.classList.toggle("hinted", isPicked && isHint);
      button.classList.toggle("taken", taken !== undefined && key === keyOf(taken));
    }
  }

  /** @type {(tile: Schemas["Tile"]) => HTMLButtonElement | undefined} */
  buttonOf(tile) {
    return this.#held.get(keyOf(tile))?.button;
  }

  /** @type {(tile: Schemas["Tile"]) => HTMLButtonElement} */
  #make(tile) {
    const button = html("button", { class: "held" });
    this.#equip(button, tile);
    return button;
  }
}
