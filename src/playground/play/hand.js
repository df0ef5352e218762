// The player's hand. It never scrolls: its tiles shrink and wrap, so each is in view and a drag can go any way.

/** @import { Schemas } from "boneyard-api" */
import { html, slide } from "../shared/dom.js";
import { nameOf, pictureOf } from "../shared/tile.js";

/** In pixels. If the tiles do not fit even at `LEAST_WIDTH`, the hand grows and the table gets smaller. */
const [LEAST_WIDTH, GAP] = [22, 5];

export class HandView {
  #row;
  #equip;
  /** @type {Map<string, { tile: Schemas["Tile"], button: HTMLButtonElement }>} */
  #held = new Map();

  /**
   * @param {HTMLElement} row
   * @param {(button: HTMLButtonElement, tile: Schemas["Tile"]) => void} equip Adds the input handlers to a new tile.
   */
  constructor(row, equip) {
    this.#row = row;
    this.#equip = equip;
  }

  /** @type {(tiles: Schemas["Tile"][], isPlayable: (tile: Schemas["Tile"]) => boolean) => void} */
  show(tiles, isPlayable) {
    const before = this.#held;
    const places = new Map([...before.values()].map(({ button }) => [button, button.getBoundingClientRect()]));
    const hasOneMore = tiles.length === before.size + 1;
    this.#held = new Map(tiles.map((tile) => [nameOf(tile), before.get(nameOf(tile)) ?? this.#make(tile)]));
    for (const [name, { button }] of before) if (!this.#held.has(name)) button.remove();
    [...this.#held].forEach(([name, { tile, button }], index) => {
      // Move a button only if it is out of order: reinserting it loses its focus and its pointer capture.
      if (this.#row.children[index] !== button) this.#row.insertBefore(button, this.#row.children[index] ?? null);
      button.classList.toggle("idle", !isPlayable(tile));
      button.classList.toggle("drawn", hasOneMore && !before.has(name));
    });
    this.fit();
    for (const [button, then] of places) {
      const now = button.getBoundingClientRect();
      if (button.isConnected) void slide(button, `translate(${then.x - now.x}px, ${then.y - now.y}px)`, "none");
    }
  }

  /** Chooses the number of rows and the orientation that give the largest tiles. */
  fit() {
    const [room, height] = [this.#row.clientWidth, parseFloat(getComputedStyle(this.#row).minHeight)];
    const largest = height / 2 - GAP;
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
      if (button.hasChildNodes() && button.matches(".upright") === best.isUpright) continue;
      button.classList.toggle("upright", best.isUpright);
      button.replaceChildren(pictureOf(tile, best.isUpright));
    }
  }

  /** @type {(tile?: Schemas["Tile"], isHint?: boolean) => void} Marks the tile that is picked up, if any. */
  pick(tile, isHint = false) {
    for (const [name, { button }] of this.#held) {
      const isPicked = tile !== undefined && name === nameOf(tile);
      button.ariaPressed = String(isPicked);
      button.classList.toggle("hinted", isPicked && isHint);
    }
  }

  /** @type {(tile: Schemas["Tile"]) => HTMLButtonElement | undefined} */
  buttonOf(tile) {
    return this.#held.get(nameOf(tile))?.button;
  }

  /** @type {(tile: Schemas["Tile"]) => { tile: Schemas["Tile"], button: HTMLButtonElement }} */
  #make(tile) {
    const button = html("button", { class: "held", "aria-label": nameOf(tile) });
    this.#equip(button, tile);
    return { tile, button };
  }
}
