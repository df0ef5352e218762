import type { components } from "./generated/api.js";

type Schemas = components["schemas"];
type Point = Schemas["Point"];

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/**
 * The choice that it means to drop the hand's tile at `drop`, on the view's board. With none, the tile slides back: it was
 * let go far from its targets, or nearer to an end on which it may not go.
 */
export function choiceForDrop(
  view: Pick<Schemas["ViewAnswer"], "choices" | "dropRadius"> & Partial<Pick<Schemas["ViewAnswer"], "table">>,
  handIndex: number,
  drop: Point,
): Schemas["Choice"] | undefined {
  const away = ({ x, y }: Point) => Math.hypot(x - drop.x, y - drop.y);
  const own = view.choices.filter(({ action }) => action.handIndex === handIndex);
  const distances = own.map(({ target }) => (target ? away(target) : Infinity));
  const nearest = Math.min(...distances);
  if (nearest > view.dropRadius) return undefined;

  // An end takes the drops at its face, and where its next tile would lie.
  const reach = (view.table?.game.tileSize.length ?? 0) / 2;
  const fromEnd = ({ x, y, direction }: Schemas["OpenEnd"]) =>
    Math.min(away({ x, y }), away({ x: x + reach * WAYS[direction][0], y: y + reach * WAYS[direction][1] }));
  const fits = ({ end }: Schemas["OpenEnd"]) => own.some(({ action }) => action.end === end);
  const ends = view.table?.ends ?? [];
  const toFitting = Math.min(nearest, ...ends.filter(fits).map(fromEnd));
  return ends.some((end) => fromEnd(end) < toFitting) ? undefined : own[distances.indexOf(nearest)];
}
