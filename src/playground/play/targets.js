// Marks the places on the table where a tile may go.

/** @import { Scene, Target } from "./scene.js" */
import { onPress, svg } from "../shared/dom.js";
import { around } from "../shared/places.js";
import { nameOf } from "../shared/tile.js";
import { placeOf } from "./words.js";

/** @type {(scene: Scene, target: Target, isHinted: boolean, choose: () => void) => SVGGElement} */
export function drawTarget(scene, { action, target, pose }, isHinted, choose) {
  const label = `Play ${nameOf(action.tile)}${placeOf(scene, action)}${action.points ? ` for ${action.points} points` : ""}`;
  const { width } = scene.table.game.tileSize;
  // A play that fits only after other tiles shift has no pose, so its mark is a square.
  const shape = { ...around(target, pose ?? { width, height: width }), rx: width / 8 };
  const mark = svg(
    "g",
    { class: `target ${isHinted ? "hinted" : ""}`, role: "button", tabindex: 0, "aria-label": label },
    svg("rect", { ...shape, class: "reach" }),
    svg("rect", { ...shape, class: "spot" }),
  );
  if (action.points)
    mark.append(svg("text", { ...target, dy: "0.36em", "font-size": 0.45 * width }, `+${action.points}`));
  onPress(mark, choose);
  mark.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  });
  return mark;
}
