// What a scripted player does in place of a person.

import { moveForDrop, type Phone } from "./phone.js";
import type { View } from "./protocol.js";

/** Takes the first choice, if there is one. It drops a tile a little off its target, as a finger would. */
export function takeTurn(view: View, phone: Phone) {
  const [first] = view.choices;
  if (!first) return;
  const { action, target } = first;
  const drop = target && { x: target.x + 3, y: target.y - 2 };
  phone.room.send("move", drop ? moveForDrop(view, action.handIndex ?? 0, drop) : { step: view.step, choice: 0 });
}
