// Draws a table from the poses that the service gives.

/** @import { Schemas } from "boneyard-api" */
import { slide, svg } from "./dom.js";
import { ahead, freestOnTable } from "./places.js";
import { WIDTH, drawTile, nameOf } from "./tile.js";
import { colourOf, drawTrains, ownerOf } from "./trains.js";

/** @type {(place: Schemas["Point"], angle: number, scale: number) => string} */
const transform = ({ x, y }, angle, scale) => `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;

export class TableView {
  #under = svg("g", {});
  #tiles = svg("g", {});
  #ends = svg("g", { "aria-hidden": "true" });
  /** A layer above the tiles for a view's own marks, in board coordinates. */
  overlay = svg("g", {});
  #rail = svg("rect", { class: "rail", rx: 2 });
  #frame = svg("svg", {}, this.#under, this.#tiles, this.#ends, this.overlay);
  #root = svg("svg", { class: "table", role: "group", "aria-label": "The table" }, this.#rail, this.#frame);
  #labelOf;
  /** @type {Map<string, { element: SVGGElement, angle: number }>} */
  #laid = new Map();

  /**
   * @param {HTMLElement} stage
   * @param {(seat: number) => string} labelOf What a seat's train is called on the hub.
   */
  constructor(stage, labelOf) {
    this.#labelOf = labelOf;
    stage.prepend(this.#root);
  }

  /**
   * @param {Schemas["LayoutAnswer"]} table
   * @param {object} [options]
   * @param {Schemas["Rect"]} [options.frame] The part to show, with the board's aspect ratio; by default all of it.
   * @param {DOMPoint} [options.origin] The point on the screen from which a new tile slides in.
   */
  show(table, { frame, origin } = {}) {
    const { x, y, width, height, keepOut } = table.game.board;
    const [area, seen] = [{ x, y, width, height }, frame ?? { x, y, width, height }];
    // Browsers draw badly with very small or very large coordinates, so the outer SVG is always 1000 units wide.
    const outer = { width: 1000, height: (1000 * height) / width };
    this.#root.setAttribute("viewBox", `0 0 ${outer.width} ${outer.height}`);
    this.#frame.setAttribute("viewBox", `${seen.x} ${seen.y} ${seen.width} ${seen.height}`);
    for (const element of [this.#rail, this.#frame]) {
      for (const [name, value] of Object.entries(outer)) element.setAttribute(name, String(value));
    }
    this.#root.style.visibility = "";
    this.#under.replaceChildren(
      svg("rect", { ...area, class: "felt" }),
      ...keepOut.map((rect) => svg("rect", { ...rect, class: "keep-out", rx: width / 40 })),
      ...drawTrains(table, this.#labelOf),
    );
    this.#lay(table, origin && this.#toBoard(origin));
    this.#ends.replaceChildren(...table.ends.map((end) => drawEnd(end, table.game)));
    this.overlay.replaceChildren();
  }

  hide() {
    this.#root.style.visibility = "hidden";
  }

  /** The pixels on the screen for each unit of the board. */
  get zoom() {
    return this.overlay.getScreenCTM()?.a ?? 1;
  }

  /** @param {Schemas["End"]} end The end whose badge should pulse, to draw attention to it. */
  pointAt(end) {
    const flash = [{ scale: 1 }, { scale: 1.9 }, { scale: 1 }];
    this.#ends.querySelector(`[data-end="${end}"] g`)?.animate(flash, { duration: 500, iterations: 2 });
  }

  /**
   * Converts a point on the screen to board coordinates; undefined if it is off the table.
   * @type {(onScreen: DOMPoint) => Schemas["Point"] | undefined}
   */
  locate(onScreen) {
    const { left, top, right, bottom } = this.#rail.getBoundingClientRect();
    const isOnFelt = onScreen.x >= left && onScreen.x <= right && onScreen.y >= top && onScreen.y <= bottom;
    return isOnFelt ? this.#toBoard(onScreen) : undefined;
  }

  /** @type {(onScreen: DOMPoint) => Schemas["Point"]} */
  #toBoard(onScreen) {
    return onScreen.matrixTransform(this.overlay.getScreenCTM()?.inverse());
  }

  /** @type {(table: Schemas["LayoutAnswer"], origin?: Schemas["Point"]) => void} */
  #lay({ game: { plays, tileSize }, ends }, origin) {
    const [before, scale] = [this.#laid, tileSize.width / WIDTH];
    const length = Math.round(tileSize.length / scale);
    const owed = plays.findLast((play) => ends.some(({ end, owed }) => owed && end === play.end));
    this.#laid = new Map();
    for (const play of plays) {
      const key = `${nameOf(play)} ${length}`;
      const known = before.get(key);
      const element =
        known?.element ?? svg("g", { class: "laid", role: "img", "aria-label": nameOf(play) }, drawTile(play, length));
      // Use the equivalent angle nearest to the last one, so that the tile never animates more than half a turn.
      const last = known?.angle ?? 90;
      const angle = play.pose.rotation + 360 * Math.round((last - play.pose.rotation) / 360);
      element.style.transform = transform(play.pose, angle, scale);
      element.style.setProperty("--angle", `${angle}deg`);
      element.classList.toggle("slid-away", play.hidden === true);
      element.classList.toggle("owed", play === owed);
      element.classList.toggle("latest", play === plays.at(-1));
      if (!known) this.#tiles.append(element);
      if (!known && origin) void slide(element, transform(origin, last, scale), element.style.transform);
      before.delete(key);
      this.#laid.set(key, { element, angle });
    }
    for (const { element } of before.values()) element.remove();
  }
}

/**
 * A badge with the number that a tile must match to go on this end.
 * @type {(end: Schemas["OpenEnd"], game: Schemas["Game"]) => SVGGElement}
 */
function drawEnd(end, game) {
  const { width } = game.tileSize;
  const beside = [1, -1, 1.5, -1.5].map((side) => ahead(end, -width / 2, side * width));
  const { x, y } = freestOnTable(game, [ahead(end, width / 2), ...beside], 0.72 * width);
  const badge = svg(
    "g",
    {},
    svg("circle", { r: 36, fill: end.owed ? "var(--red)" : colourOf(ownerOf(end.end)) }),
    svg("text", { dy: "0.36em", "font-size": 46 }, String(end.pips)),
  );
  return svg(
    "g",
    { class: "end", "data-end": end.end, transform: `translate(${x} ${y}) scale(${width / WIDTH})` },
    badge,
  );
}
