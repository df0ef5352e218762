// Shows a row of tiles, which slide to their new places when it is reordered.

/** @import { Schemas } from "boneyard-api" */
import { slide, svg } from "./dom.js";
import { WIDTH, drawTile, nameOf } from "./tile.js";

export class HandView {
  #row;
  #makeElement;
  /** @type {Map<Schemas["Tile"]["id"], HTMLElement>} */
  #elements = new Map();

  /**
   * @param {HTMLElement} row Its tiles stand upright if it has the class `portrait`.
   * @param {(id: Schemas["Tile"]["id"]) => HTMLElement} makeElement
   */
  constructor(row, makeElement) {
    this.#row = row;
    this.#makeElement = makeElement;
    new ResizeObserver(() => this.#markOverflow()).observe(row);
  }

  /**
   * @param {Schemas["Tile"][]} tiles
   * @param {number} trainLength How many of them, from the first, are a train.
   * @param {(index: number) => boolean} isIdle Which tiles to fade.
   */
  show(tiles, trainLength, isIdle) {
    const focused = document.activeElement;
    const before = new Map([...this.#elements.values()].map((element) => [element, element.getBoundingClientRect()]));
    this.#elements = new Map(tiles.map(({ id }) => [id, this.#elements.get(id) ?? this.#makeElement(id)]));
    this.#row.replaceChildren(...this.#elements.values());
    tiles.forEach((tile, index) => this.#dress(tile, index < trainLength ? index + 1 : null, isIdle(index)));
    this.#markOverflow();
    for (const [element, then] of before) {
      const now = element.getBoundingClientRect();
      if (element.isConnected && then.width > 0) {
        void slide(element, `translate(${then.x - now.x}px, ${then.y - now.y}px)`, "none");
      }
    }
    if (focused instanceof HTMLElement && before.has(focused)) focused.focus({ preventScroll: true });
  }

  /** @param {Schemas["Tile"]["id"]} [id] The tile to mark as picked up, if any. */
  press(id) {
    for (const [own, element] of this.#elements) element.setAttribute("aria-pressed", String(own === id));
  }

  /** @param {Schemas["Tile"]["id"]} [id] The tile to focus; by default the first that is not faded. */
  focus(id) {
    const all = [...this.#elements.values()];
    (this.#elements.get(id) ?? all.find((element) => !element.matches(".idle")) ?? all[0])?.focus();
  }

  #markOverflow() {
    this.#row.classList.toggle("overflowing", this.#row.scrollWidth > this.#row.clientWidth);
  }

  /**
   * @param {Schemas["Tile"]} tile
   * @param {number | null} order Its place in the train.
   * @param {boolean} isIdle
   */
  #dress(tile, order, isIdle) {
    const element = this.#elements.get(tile.id);
    if (!element) return;
    const portrait = this.#row.matches(".portrait");
    const [width, height] = portrait ? [WIDTH, 2 * WIDTH] : [2 * WIDTH, WIDTH];
    const drawing = svg("g", { transform: `rotate(${portrait ? 90 : 0})` }, drawTile(tile));
    element.replaceChildren(svg("svg", { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}` }, drawing));
    element.classList.add("held");
    element.classList.toggle("portrait", portrait);
    element.classList.toggle("idle", isIdle);
    element.ariaLabel = order ? `${nameOf(tile)}, tile ${order} of the train` : nameOf(tile);
    if (order) element.dataset.order = String(order);
    else delete element.dataset.order;
  }
}
