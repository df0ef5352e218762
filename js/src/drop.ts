import type { components } from "./generated/api.js";

type Schemas = components["schemas"];

/** The choice that it means to drop the hand's tile at `drop`, on the view's board. With none, the tile slides back. */
export function choiceForDrop(
  { choices, dropRadius }: Pick<Schemas["ViewAnswer"], "choices" | "dropRadius">,
  handIndex: number,
  drop: Schemas["Point"],
): Schemas["Choice"] | undefined {
  const distances = choices.map(({ action, target }) =>
    target && action.handIndex === handIndex ? Math.hypot(target.x - drop.x, target.y - drop.y) : Infinity,
  );
  const nearest = Math.min(...distances);
  return nearest <= dropRadius ? choices[distances.indexOf(nearest)] : undefined;
}
