// The rule for a drop, as the service has it. The npm package is built with this file, so it imports nothing.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { end: string }} OpenEnd */
/** @typedef {{ handIndex?: number, end?: string }} Play */
/** @typedef {{ dropRadius: number, dropArea?: Point & { width: number, height: number } }} Limits */

/**
 * The move or the choice that it means to drop a tile of the hand at a point of the board. With none, the tile slides
 * back: it was let go far from every end, or nearest to one on which it may not go.
 *
 * @template {Play & { target?: Point, action?: Play }} Choice
 * @param {Limits & ({ moves: Choice[], ends: OpenEnd[] } | { choices: Choice[], table?: { ends: OpenEnd[] } })} offer
 *   The answer of `/v1/moves`, or a view.
 * @param {number} handIndex
 * @param {Point} drop
 * @returns {Choice | undefined}
 */
export function choiceForDrop(offer, handIndex, drop) {
  const [choices, ends] = "moves" in offer ? [offer.moves, offer.ends] : [offer.choices, offer.table?.ends ?? []];
  /** @type {(choice: Choice) => Play} */
  const playOf = (choice) => choice.action ?? choice;
  const own = choices.filter((choice) => playOf(choice).handIndex === handIndex);
  if (offer.dropArea) {
    const { x, y, width, height } = offer.dropArea;
    return drop.x >= x && drop.x <= x + width && drop.y >= y && drop.y <= y + height ? own[0] : undefined;
  }

  /** @type {(point?: Point) => number} */
  const away = (point) => (point ? Math.hypot(point.x - drop.x, point.y - drop.y) : Infinity);
  /** @type {(choice: Choice) => OpenEnd | undefined} */
  const endOf = (choice) => ends.find(({ end }) => end === playOf(choice).end);
  const distances = own.map((choice) => Math.min(away(choice.target), away(endOf(choice))));
  const nearest = Math.min(...distances, ...ends.map(away));
  // If an end without a choice is nearest, no distance equals `nearest`.
  return nearest <= offer.dropRadius ? own[distances.indexOf(nearest)] : undefined;
}
