// A player's side of the guide.

import type { Schemas } from "./boneyard.js";
import type { View } from "./protocol.js";

/** The move that a drop means, or nothing if the tile should slide back. */
export function moveForDrop({ step, choices, dropRadius }: View, handIndex: number, drop: Schemas["Point"]) {
  const distances = choices.map(({ action, target }) =>
    target && action.handIndex === handIndex ? Math.hypot(target.x - drop.x, target.y - drop.y) : Infinity,
  );
  const nearest = Math.min(...distances);
  return nearest <= dropRadius ? { step, choice: distances.indexOf(nearest) } : undefined;
}
