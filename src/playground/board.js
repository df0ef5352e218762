// Draws the table from the poses that the service gives.

/** @import { Schemas } from "boneyard-api" */
import { byId, slide, svg } from "./dom.js";
import { WIDTH, drawTile, nameOf } from "./tile.js";

/** @type {(x: number, y: number, angle: number, scale: number) => string} */
const transform = (x, y, angle, scale) => `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;

export class BoardView {
  #root = byId("board", SVGSVGElement);
  #felt = svg("g", {});
  #tiles = svg("g", {});
  #targets = svg("g", {});
  /** @type {Map<string, { element: SVGGElement, angle: number }>} */
  #laid = new Map();

  constructor() {
    const stops = [svg("stop", { "stop-color": "#23805a" }), svg("stop", { offset: 1, "stop-color": "#11503a" })];
    this.#root.append(svg("radialGradient", { id: "felt", r: 0.75 }, ...stops), this.#felt, this.#tiles, this.#targets);
  }

  /**
   * @param {Schemas["Game"]} game
   * @param {number[]} moved The plays that had to move.
   * @param {Schemas["Point"]} [origin] Where a new tile comes from; by default the player's side.
   */
  show({ board, plays, tileSize }, moved, origin) {
    const { x, y, width, height } = board;
    this.#root.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.#felt.replaceChildren(
      svg("rect", { class: "rail", x, y, width, height, rx: 4 }),
      svg("rect", { x, y, width, height, rx: 4, fill: "url(#felt)" }),
      ...board.keepOut.map((rect) => svg("rect", { class: "keep-out", rx: 10, ...rect })),
    );
    const before = this.#laid;
    const scale = tileSize.width / WIDTH;
    const from = origin ?? { x: x + width / 2, y: y + height };
    this.#laid = new Map();
    plays.forEach((play, index) => {
      const known = before.get(nameOf(play));
      const element =
        known?.element ?? svg("g", { class: "laid", role: "img", "aria-label": nameOf(play) }, drawTile(play));
      // A tile turns the short way round, whatever its angles are called.
      const last = known?.angle ?? 90;
      const angle = play.pose.rotation + 360 * Math.round((last - play.pose.rotation) / 360);
      element.style.transform = transform(play.pose.x, play.pose.y, angle, scale);
      element.classList.toggle("moved", moved.includes(index));
      if (!known) {
        this.#tiles.append(element);
        void slide(element, transform(from.x, from.y, last, scale), element.style.transform);
      }
      before.delete(nameOf(play));
      this.#laid.set(nameOf(play), { element, angle });
    });
    for (const { element } of before.values()) element.remove();
  }

  /**
   * Marks where a tile may go. A move that needs room made for it has no pose yet, so its end is marked.
   * @param {Schemas["MovesAnswer"]} offers
   * @param {Schemas["Game"]} game
   * @param {(move: Schemas["Move"]) => void} choose
   */
  showTargets({ moves, ends }, { board, tileSize }, choose) {
    const centre = { x: board.x + board.width / 2, y: board.y + board.height / 2 };
    const targets = moves.map((move) => {
      const { x, y } = move.pose ?? ends.find(({ end }) => end === move.end) ?? centre;
      const { width, height } = move.pose ?? { width: tileSize.width, height: tileSize.width };
      const label = `Play ${nameOf(move.tile)} ${move.end ? `on the ${move.end} end` : "at the centre"}`;
      const shape = { x: x - width / 2, y: y - height / 2, width, height, rx: tileSize.width / (move.fits ? 8 : 2) };
      const target = svg("rect", { class: "target", role: "button", tabindex: 0, "aria-label": label, ...shape });
      target.addEventListener("click", () => choose(move));
      target.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        choose(move);
      });
      return target;
    });
    this.#targets.replaceChildren(...targets);
  }

  hideTargets() {
    this.#targets.replaceChildren();
  }

  focusTarget() {
    this.#targets.querySelector("rect")?.focus();
  }

  /**
   * @param {DOMPoint} onScreen
   * @returns {Schemas["Point"] | undefined} The same place in the board's unit, if it is over the stage.
   */
  locate(onScreen) {
    const { left, top, right, bottom } = this.#root.getBoundingClientRect();
    if (onScreen.x < left || onScreen.x > right || onScreen.y < top || onScreen.y > bottom) return undefined;
    const { x, y } = onScreen.matrixTransform(this.#root.getScreenCTM()?.inverse());
    return { x: Math.round(x), y: Math.round(y) };
  }
}
