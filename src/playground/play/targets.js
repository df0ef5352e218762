// Marks the places on the table where a tile may go.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene, Target } from "./scene.js" */
import { onPress, svg } from "../shared/dom.js";
import { around, nearest, within } from "../shared/places.js";
import { nameOf } from "../shared/tile.js";
import { asHeld } from "./order.js";
import { placeOf } from "./words.js";

/** @type {(scene: Scene, target: Target) => Schemas["Point"]} Before a zoom, a target may be off the board and out of sight. */
function middleOf({ table }, { target }) {
  const { x, y, width, height } = table.game.board;
  return { x: within(target.x, x, width), y: within(target.y, y, height) };
}

/** @type {(scene: Scene, target: Target) => Schemas["Rect"]} A play that fits only after other tiles jump gets a square. */
export function spotOf(scene, target) {
  const { width } = scene.table.game.tileSize;
  return around(middleOf(scene, target), target.pose ?? { width, height: width });
}

/** @type {(scene: Scene, targets: Target[], point: Schemas["Point"]) => Target | undefined} */
export function nearestSpot(scene, targets, point) {
  /** @param {Target} target */
  const edge = (target) => {
    const { x, y, width, height } = spotOf(scene, target);
    return { x: within(point.x, x, width), y: within(point.y, y, height) };
  };
  return nearest(targets, edge, point, Infinity);
}

/** @type {(scene: Scene, choice: Target, kind: string, choose: (tap?: DOMPoint) => void) => SVGGElement} */
export function drawTarget(scene, choice, kind, choose) {
  const { action } = choice;
  const label = `Play ${nameOf(asHeld(action.tile))}${placeOf(scene, action)}${action.points ? ` for ${action.points} points` : ""}`;
  const { width } = scene.table.game.tileSize;
  const shape = { ...spotOf(scene, choice), rx: width / 8 };
  const mark = svg(
    "g",
    { class: `target ${kind}`, role: "button", tabindex: 0, "aria-label": label },
    svg("rect", { ...shape, class: "reach" }),
    svg("rect", { ...shape, class: "spot" }),
  );
  if (action.points)
    mark.append(
      svg("text", { ...middleOf(scene, choice), dy: "0.36em", "font-size": 0.45 * width }, `+${action.points}`),
    );
  onPress(mark, (byKeyboard, event) =>
    choose(!byKeyboard && event instanceof MouseEvent ? new DOMPoint(event.x, event.y) : undefined),
  );
  mark.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  });
  return mark;
}
