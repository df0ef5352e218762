// Geometry for placing badges, notes and other marks on the table, clear of the tiles.

/** @import { Schemas } from "boneyard-api" */
/** @typedef {Schemas["Point"] & { direction: Schemas["Direction"] }} Heading */

/** @type {Record<Schemas["Direction"], Schemas["Point"]>} */
const STEPS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

/** @type {(from: Heading, distance: number, aside?: number) => Schemas["Point"]} */
export function ahead({ x, y, direction }, distance, aside = 0) {
  const step = STEPS[direction];
  return { x: x + step.x * distance - step.y * aside, y: y + step.y * distance + step.x * aside };
}

/** @type {(value: number, from: number, size: number) => number} */
export const within = (value, from, size) => Math.max(from, Math.min(value, from + size));

/** @type {(one: Schemas["Rect"], other: Schemas["Rect"]) => number} The area that two rectangles share. */
export function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @type {(centre: Schemas["Point"], size: { width: number, height: number }) => Schemas["Rect"]} */
export const around = ({ x, y }, { width, height }) => ({ x: x - width / 2, y: y - height / 2, width, height });

/**
 * The place with the smallest share outside `area` or on an obstacle. In a tie, the first.
 * @type {<Place extends Schemas["Rect"]>(places: [Place, ...Place[]], area: Schemas["Rect"], obstacles: Schemas["Rect"][]) => Place}
 */
export function freest(places, area, obstacles) {
  /**
   * The free share of a place, as a whole percentage so that floating-point error does not break ties.
   * @type {(place: Schemas["Rect"]) => number}
   */
  const freedom = (place) => {
    const free = obstacles.reduce((free, obstacle) => free - overlap(place, obstacle), overlap(place, area));
    return Math.round((100 * free) / (place.width * place.height));
  };
  return places.reduce((best, place) => (freedom(place) > freedom(best) ? place : best));
}

/** @type {(game: Schemas["Game"], centres: [Schemas["Point"], ...Schemas["Point"][]], side: number) => Schemas["Point"]} */
export function freestOnTable({ board, plays }, [first, ...others], side) {
  const [size, tiles] = [{ width: side, height: side }, plays.map(({ pose }) => around(pose, pose))];
  const { x, y } = freest([around(first, size), ...others.map((centre) => around(centre, size))], board, tiles);
  return { x: x + side / 2, y: y + side / 2 };
}
