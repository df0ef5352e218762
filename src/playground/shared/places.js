// Geometry for placing badges and other marks on the table, clear of the tiles.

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
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @type {(centre: Schemas["Point"], size: { width: number, height: number }) => Schemas["Rect"]} */
export const around = ({ x, y }, { width, height }) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @type {(rects: Schemas["Rect"][]) => Schemas["Rect"]} The least rectangle around them all. */
export function hull(rects) {
  const [x, y] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
  const [right, bottom] = [rects.map(({ x, width }) => x + width), rects.map(({ y, height }) => y + height)];
  return { x, y, width: Math.max(...right) - x, height: Math.max(...bottom) - y };
}

/**
 * The one of `places` that is nearest to `point`, unless it is more than `radius` away.
 * @type {<Place>(places: Place[], pointOf: (place: Place) => Schemas["Point"], point: Schemas["Point"], radius: number) => Place | undefined}
 */
export function nearest(places, pointOf, { x, y }, radius) {
  const ranked = places.map((place) => ({ place, distance: Math.hypot(pointOf(place).x - x, pointOf(place).y - y) }));
  return ranked.filter(({ distance }) => distance <= radius).sort((one, other) => one.distance - other.distance)[0]
    ?.place;
}

/**
 * The one of `centres` at which a square of this `side` is most on the board and off the tiles and `spots`. In a tie, the first.
 * @type {(game: Schemas["Game"], centres: [Schemas["Point"], ...Schemas["Point"][]], side: number, spots?: Schemas["Rect"][]) => Schemas["Point"]}
 */
export function freestOnTable({ board, plays }, centres, side, spots = []) {
  const taken = [...plays.map(({ pose }) => around(pose, pose)), ...spots];
  /** @type {(centre: Schemas["Point"]) => number} A whole percentage, so that rounding errors do not break ties. */
  const freedom = (centre) => {
    const square = around(centre, { width: side, height: side });
    const free = taken.reduce((free, rect) => free - overlap(square, rect), overlap(square, board));
    return Math.round((100 * free) / side ** 2);
  };
  return centres.reduce((best, centre) => (freedom(centre) > freedom(best) ? centre : best));
}
