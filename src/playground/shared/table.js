// Draws a table from the poses that the service gives.

/** @import { Schemas } from "boneyard-api" */
import { Camera } from "./camera.js";
import { slide, svg } from "./dom.js";
import { ahead, around, freestOnTable, hull } from "./places.js";
import { WIDTH, arePipsLegible, drawTile, keyOf, nameOf } from "./tile.js";
import { colourOf, drawHub, drawStations, ownerOf } from "./trains.js";

/** Badges are drawn as for tiles of at least this many pixels, so that their numbers can be read. */
const LEAST_BADGE = 26;
/** How long a tile on the table takes to glide, as in table.css. */
const GLIDE_MS = 450;

/** @type {(place: Schemas["Point"], angle: number, scale: number) => string} */
const transform = ({ x, y }, angle, scale) => `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;

export class TableView {
  #under = svg("g", {});
  #hub = svg("g", {});
  #tiles = svg("g", {});
  #badges = svg("g", { "aria-hidden": "true" });
  /** A layer above the tiles for a view's own marks, in board coordinates. */
  overlay = svg("g", {});
  #world = svg("g", { class: "world" }, this.#under, this.#hub, this.#tiles, this.#badges, this.overlay);
  #root = svg("svg", { class: "table", role: "group", "aria-label": "The table" }, this.#world);
  #camera;
  #labelOf;
  /** @type {Map<string, { tile: Schemas["Tile"], element: SVGGElement, angle: number }>} */
  #laid = new Map();
  /** @type {{ table: Schemas["LayoutAnswer"], faces?: string | null, spots?: Schemas["Rect"][] } | undefined} */
  #shown;

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} zoomButtons
   * @param {(seat: number) => string} labelOf What a seat's train is called on the hub.
   */
  constructor(stage, zoomButtons, labelOf) {
    this.#labelOf = labelOf;
    this.#camera = new Camera(this.#root, this.#world, zoomButtons, () => this.#suitZoom());
    stage.prepend(this.#root);
  }

  /**
   * @param {Schemas["LayoutAnswer"]} table
   * @param {object} options
   * @param {number} options.readable While the table leaves room, come closer until tiles are this many pixels wide.
   * @param {Schemas["Point"][]} options.marks Other places that must be in view.
   * @param {string | null} [options.faces] "pips" or "numerals"; by default, whichever can be read.
   * @param {DOMPoint} [options.origin] The point on the screen from which a new tile slides in.
   */
  show(table, { readable, marks, faces, origin }) {
    const { game, bounds } = table;
    const { x, y, width, height, keepOut } = game.board;
    const [area, margin] = [
      { x, y, width, height },
      { width: 2 * game.tileSize.length, height: 2 * game.tileSize.length },
    ];
    const corners = bounds ? [bounds, { x: bounds.x + bounds.width, y: bounds.y + bounds.height }] : [];
    const places = [{ x: x + width / 2, y: y + height / 2 }, ...corners, ...marks];
    const subject =
      game.board.arrangement === "lanes" && table.hub ? area : hull(places.map((place) => around(place, margin)));
    this.#followZoom(table);
    this.#shown = { table, faces };
    this.#camera.frame(game, subject, readable);
    this.#root.style.visibility = "";
    this.#root.classList.toggle("branching", game.rules.everyDouble === true);
    const links = game.plays.flatMap(({ link }) => link ?? []);
    this.#under.replaceChildren(
      svg("rect", { ...area, class: "rail" }),
      svg("rect", { ...area, class: "felt" }),
      ...keepOut.map((rect) => svg("rect", { ...rect, class: "keep-out", rx: width / 40 })),
      ...links.map(({ from, to }) =>
        svg("line", {
          class: "link",
          x1: from.x,
          y1: from.y,
          x2: to.x,
          y2: to.y,
          "stroke-width": game.tileSize.width / 6,
        }),
      ),
    );
    this.#hub.replaceChildren(...drawHub(table));
    this.#layAll(table, origin);
    this.#suitZoom();
    this.overlay.replaceChildren();
  }

  /**
   * Shows one more tile until the next table is shown.
   * @type {(tile: Schemas["Tile"], place: Schemas["Point"] & { rotation?: number }, origin?: DOMPoint) => void}
   */
  add(tile, place, origin) {
    if (this.#shown) this.#lay(tile, place, this.#shown.table.game.tileSize, origin);
  }

  /** @param {Schemas["Point"][]} places If the user has zoomed so that one of them is out of sight, zooms out again. */
  reveal(places) {
    this.#camera.reveal(places);
  }

  /** @param {Schemas["Tile"]} tile Marks it, until the next table is shown, as one of which there is another copy. */
  blame(tile) {
    for (const laid of this.#laid.values()) laid.element.classList.toggle("twin", keyOf(laid.tile) === keyOf(tile));
  }

  /** @param {Schemas["Rect"][]} spots The badges of the ends make way for these, until the next table is shown. */
  keepClear(spots) {
    if (this.#shown) this.#shown.spots = spots;
    this.#suitZoom();
  }

  hide() {
    this.#root.style.visibility = "hidden";
  }

  /** @param {Schemas["End"]} end The end whose badge should pulse, to draw attention to it. */
  pointAt(end) {
    const flash = [{ scale: 1 }, { scale: 1.9 }, { scale: 1 }];
    this.#badges.querySelector(`[data-end="${end}"] g`)?.animate(flash, { duration: 500, iterations: 2 });
  }

  /**
   * Converts a point on the screen to board coordinates; undefined if it is further off the table than `reach`.
   * @type {(onScreen: DOMPoint, reach?: number) => Schemas["Point"] | undefined}
   */
  locate(onScreen, reach = 0) {
    const { left, top, right, bottom } = this.#root.getBoundingClientRect();
    const outside = Math.max(left - onScreen.x, onScreen.x - right, top - onScreen.y, onScreen.y - bottom);
    return outside <= reach * this.#camera.zoom ? this.#camera.toBoard(onScreen) : undefined;
  }

  /** @param {Schemas["LayoutAnswer"]} next If a play has made its tiles smaller, the hub and the badges shrink with them. */
  #followZoom({ game: { board, tileSize, plays } }) {
    const before = this.#shown?.table.game;
    if (!before || plays.length <= before.plays.length || tileSize.width >= before.tileSize.width) return;
    for (const layer of [this.#hub, this.#badges]) {
      layer.style.transformOrigin = `${board.x + board.width / 2}px ${board.y + board.height / 2}px`;
      void slide(layer, `scale(${before.tileSize.width / tileSize.width})`, GLIDE_MS);
    }
  }

  /** Draws what depends on how large the tiles are on the screen. */
  #suitZoom() {
    if (!this.#shown) return;
    const [{ table, faces, spots = [] }, { zoom }] = [this.#shown, this.#camera];
    const { rules, tileSize } = table.game;
    const hasPips = faces ? faces === "pips" : arePipsLegible(rules.maxPip, tileSize.width * zoom);
    this.#root.closest(".view")?.classList.toggle("numerals", !hasPips);
    const size = Math.max(tileSize.width, LEAST_BADGE / zoom);
    const ends = table.ends.map((end) => drawEnd(end, table.game, size, spots));
    this.#badges.replaceChildren(...drawStations(table, this.#labelOf, size), ...ends);
  }

  /** @type {(table: Schemas["LayoutAnswer"], origin?: DOMPoint) => void} */
  #layAll({ game: { plays, tileSize }, ends, hub }, origin) {
    const owed = ends.find(({ owed }) => owed)?.pips;
    const elements = plays.map((play) => {
      const element = this.#lay(play, play.pose, tileSize, origin);
      if (hub && play.end) element.style.setProperty("--train", colourOf(ownerOf(play.end)));
      else element.style.removeProperty("--train");
      element.classList.remove("twin");
      element.classList.toggle("slid-away", play.hidden === true);
      element.classList.toggle("owed", play.left === owed && play.right === owed);
      element.classList.toggle("latest", play === plays.at(-1));
      return element;
    });
    for (const [key, { element }] of this.#laid) {
      if (elements.includes(element)) continue;
      element.remove();
      this.#laid.delete(key);
    }
  }

  /**
   * Moves a tile to `place`, or brings it in from `origin` if it is new.
   * @type {(tile: Schemas["Tile"], place: Schemas["Point"] & { rotation?: number }, size: Schemas["TileSize"], origin?: DOMPoint) => SVGGElement}
   */
  #lay(tile, place, size, origin) {
    const [scale, rotation] = [size.width / WIDTH, place.rotation ?? 0];
    const length = Math.round(size.length / scale);
    const key = `${nameOf(tile)} ${length}`;
    const known = this.#laid.get(key);
    const attributes = {
      class: `laid ${tile.left === tile.right ? "double" : ""}`,
      role: "img",
      "aria-label": nameOf(tile),
    };
    const element = known?.element ?? this.#tiles.appendChild(svg("g", attributes, drawTile(tile, length)));
    // Use the equivalent angle nearest to the last one, so that the tile never animates more than half a turn.
    const last = known?.angle ?? 90;
    const angle = rotation + 360 * Math.round((last - rotation) / 360);
    element.style.transform = transform(place, angle, scale);
    element.style.setProperty("--angle", `${angle}deg`);
    if (!known && origin) void slide(element, transform(this.#camera.toBoard(origin), last, scale));
    this.#laid.set(key, { tile, element, angle });
    return element;
  }
}

/**
 * A badge with the number that a tile must match to go on this end, as large as for tiles of width `size`.
 * @type {(end: Schemas["OpenEnd"], game: Schemas["Game"], size: number, spots: Schemas["Rect"][]) => SVGGElement}
 */
function drawEnd(end, game, size, spots) {
  const { width } = game.tileSize;
  const beside = [1, -1, 1.5, -1.5].map((side) => ahead(end, -width / 2, (side * (width + size)) / 2));
  const { x, y } = freestOnTable(game, [ahead(end, size / 2), ...beside], 0.72 * size, spots);
  const badge = svg(
    "g",
    {},
    svg("circle", { r: 36, fill: end.owed ? "var(--red)" : colourOf(ownerOf(end.end)) }),
    svg("text", { dy: "0.36em", "font-size": 46 }, String(end.pips)),
  );
  return svg(
    "g",
    { class: "end", "data-end": end.end, transform: `translate(${x} ${y}) scale(${size / WIDTH})` },
    badge,
  );
}
