// Marks the places on the table where a tile may go, and finds the one that a drop means.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene, Target } from "./scene.js" */
import { onPress, svg } from "../shared/dom.js";
import { around } from "../shared/places.js";
import { nameOf } from "../shared/tile.js";
import { YOU } from "./scene.js";
import { onTrain } from "./words.js";

/** @type {(scene: Scene, tile: Schemas["Tile"]) => Target[]} */
export const targetsOf = ({ targets }, tile) => targets.filter(({ action }) => nameOf(action.tile) === nameOf(tile));

/**
 * @param {Scene} scene
 * @param {Target} target
 * @param {() => void} choose
 * @returns {SVGGElement}
 */
export function drawTarget({ state: { match }, table }, { action, place }, choose) {
  const neighbour = match.game.plays.findLast(({ end }) => end === action.end) ?? match.game.plays[0];
  const pips = table.ends.find(({ end }) => end === action.end)?.pips;
  const where = onTrain(match.rules, action.end, YOU) || (neighbour ? ` on the ${pips} of ${nameOf(neighbour)}` : "");
  const label = `Play ${nameOf(action.tile)}${where}${action.points ? ` for ${action.points} points` : ""}`;
  const [{ x, y }, short] = [place, table.game.tileSize.width];
  const shape = { ...around(place, place), rx: short / 8 };
  const target = svg(
    "g",
    { class: "target", role: "button", tabindex: 0, "aria-label": label },
    svg("rect", { ...shape, class: "reach" }),
    svg("rect", { ...shape, class: "spot" }),
  );
  if (action.points) target.append(svg("text", { x, y, dy: "0.36em", "font-size": 0.4 * short }, `+${action.points}`));
  onPress(target, choose);
  target.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  });
  return target;
}

/** @type {(scene: Scene, tile: Schemas["Tile"], drop: Schemas["Point"]) => Target | Schemas["OpenEnd"] | undefined} */
export function aimOf(scene, tile, drop) {
  const targets = targetsOf(scene, tile);
  const otherEnds = scene.table.ends.filter(({ end }) => !targets.some(({ action }) => action.end === end));
  // Favour legal targets: they count as one tile width nearer than the ends where this tile cannot go.
  /** @type {(aim: Target | Schemas["OpenEnd"]) => number} */
  const distance = (aim) => {
    const [{ x, y }, leeway] = "place" in aim ? [aim.place, scene.table.game.tileSize.width] : [aim, 0];
    return Math.hypot(x - drop.x, y - drop.y) - leeway;
  };
  return [...targets, ...otherEnds].sort((one, other) => distance(one) - distance(other))[0];
}
