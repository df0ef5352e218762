// Chooses the part of a board that a stage shows, and lets the user zoom and pan by buttons, wheel, drag or pinch.

/** @import { Schemas } from "boneyard-api" */
import { within } from "./places.js";

/** The wooden rail around the felt, in pixels. */
export const RAIL = 6;
/** The user may zoom in until tiles are this many pixels wide. */
const WIDEST_TILE = 90;
const ZOOM_STEP = 1.5;
/** How far a pointer must move, in pixels, for a press to pan. */
const THRESHOLD = 6;

export class Camera {
  #surface;
  #world;
  #onChange;
  #board = { x: 0, y: 0, width: 1, height: 1 };
  #tileWidth = 1;
  /** What is shown unless the user chooses: a point of the board for the middle, and the pixels for each unit. */
  #usual = { x: 0, y: 0, zoom: 1 };
  /** @type {{ x: number, y: number, zoom: number } | undefined} */
  #chosen;
  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();

  /**
   * @param {SVGSVGElement} surface
   * @param {SVGGElement} world The group in it that is drawn in board coordinates.
   * @param {Element} buttons Holds a button to zoom out, and one to zoom in.
   * @param {() => void} onChange Called when the user has zoomed or panned.
   */
  constructor(surface, world, buttons, onChange) {
    this.#surface = surface;
    this.#world = world;
    this.#onChange = onChange;
    buttons.firstElementChild?.addEventListener("click", () => this.#move(1 / ZOOM_STEP));
    buttons.lastElementChild?.addEventListener("click", () => this.#move(ZOOM_STEP));
    surface.addEventListener("wheel", (event) => {
      if (!this.#chosen && event.deltaY >= 0) return;
      event.preventDefault();
      this.#move(Math.exp(-event.deltaY / 400), event);
    });
    surface.addEventListener("pointerdown", (event) => this.#pointers.set(event.pointerId, event));
    surface.addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", ({ pointerId }) => this.#pointers.delete(pointerId));
    addEventListener("pointercancel", ({ pointerId }) => this.#pointers.delete(pointerId));
  }

  get #view() {
    return this.#chosen ?? this.#usual;
  }

  /** The pixels on the screen for each unit of the board. */
  get zoom() {
    return this.#view.zoom;
  }

  /**
   * Shows the whole board or, if its tiles would be under `readable` pixels wide, comes as close as `subject` allows.
   * @type {(game: Schemas["Game"], subject: Schemas["Rect"], readable: number) => void}
   */
  frame({ board, tileSize, plays }, subject, readable) {
    if (plays.length <= 1 || board.width !== this.#board.width || board.height !== this.#board.height)
      this.#chosen = undefined;
    [this.#board, this.#tileWidth] = [board, tileSize.width];
    const zoom = Math.min(this.#zoomToFit(subject), readable / tileSize.width);
    this.#usual = this.#kept({ x: subject.x + subject.width / 2, y: subject.y + subject.height / 2, zoom });
    this.#apply();
  }

  /** @param {Schemas["Point"][]} places Goes back to the usual view, unless all of them are in the one that the user chose. */
  reveal(places) {
    const [{ x, y, zoom }, { width, height }] = [this.#view, this.#surface.getBoundingClientRect()];
    const isSeen = (/** @type {Schemas["Point"]} */ place) =>
      Math.abs(place.x - x) * zoom < width / 2 && Math.abs(place.y - y) * zoom < height / 2;
    if (!this.#chosen || places.every(isSeen)) return;
    this.#chosen = undefined;
    this.#apply();
    this.#onChange();
  }

  /** @type {(onScreen: Schemas["Point"]) => Schemas["Point"]} */
  toBoard(onScreen) {
    const [{ left, top, width, height }, { x, y, zoom }] = [this.#surface.getBoundingClientRect(), this.#view];
    return { x: x + (onScreen.x - left - width / 2) / zoom, y: y + (onScreen.y - top - height / 2) / zoom };
  }

  /** @type {(area: Schemas["Rect"]) => number} */
  #zoomToFit(area) {
    const { width, height } = this.#surface.getBoundingClientRect();
    return Math.min(Math.max(1, width - 2 * RAIL) / area.width, Math.max(1, height - 2 * RAIL) / area.height);
  }

  /** @type {(view: Schemas["Point"] & { zoom: number }) => typeof view} The nearest view that keeps to the board. */
  #kept({ x, y, zoom: wanted }) {
    const [board, stage] = [this.#board, this.#surface.getBoundingClientRect()];
    const zoom = Math.max(this.#zoomToFit(board), Math.min(wanted, WIDEST_TILE / this.#tileWidth));
    /** @type {(middle: number, from: number, size: number, pixels: number) => number} */
    const along = (middle, from, size, pixels) => {
      const seen = Math.min(size, (pixels - 2 * RAIL) / zoom);
      return within(middle, from + seen / 2, size - seen);
    };
    return { x: along(x, board.x, board.width, stage.width), y: along(y, board.y, board.height, stage.height), zoom };
  }

  /**
   * Zooms by `factor` around the screen point `to`, and brings there what was at `from`.
   * @type {(factor: number, to?: Schemas["Point"], from?: Schemas["Point"]) => void}
   */
  #move(factor, to, from = to) {
    const view = this.#view;
    const [target, held] = [to ? this.toBoard(to) : view, from ? this.toBoard(from) : view];
    const next = this.#kept({ ...view, zoom: view.zoom * factor });
    const share = view.zoom / next.zoom;
    const moved = { x: held.x - (target.x - view.x) * share, y: held.y - (target.y - view.y) * share };
    // Zooming out as far as the usual view gives the choice back to the camera.
    const isBack = factor < 1 && view.zoom > this.#usual.zoom && next.zoom <= this.#usual.zoom * 1.01;
    const isUnmoved = !this.#chosen && next.zoom === this.#zoomToFit(this.#board) && next.zoom === view.zoom;
    this.#chosen = isBack || isUnmoved ? undefined : this.#kept({ ...moved, zoom: next.zoom });
    this.#apply();
    this.#onChange();
  }

  /** @param {PointerEvent} now */
  #follow(now) {
    const before = this.#pointers.get(now.pointerId);
    const other = [...this.#pointers.values()].find(({ pointerId }) => pointerId !== now.pointerId);
    /** @type {(one: PointerEvent, other: PointerEvent) => number} */
    const distance = (one, other) => Math.max(1, Math.hypot(one.x - other.x, one.y - other.y));
    if (!before || (before.type === "pointerdown" && distance(before, now) < THRESHOLD)) return;
    // The capture keeps the end of a pan from being a click on a target.
    this.#surface.setPointerCapture(now.pointerId);
    this.#pointers.set(now.pointerId, now);
    if (other) this.#move(distance(now, other) / distance(before, other), other);
    else this.#move(1, now, before);
  }

  #apply() {
    const [{ x, y, zoom }, { width, height }] = [this.#view, this.#surface.getBoundingClientRect()];
    this.#world.style.transform = `translate(${width / 2 - x * zoom}px, ${height / 2 - y * zoom}px) scale(${zoom})`;
    this.#surface.classList.toggle("steered", this.#chosen !== undefined);
  }
}
