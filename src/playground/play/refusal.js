// Asks the service why a tile cannot go where the player put it.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Scene } from "./scene.js" */
import { violationsIn } from "../shared/api.js";
import { nearest } from "../shared/places.js";
import { nameOf } from "../shared/tile.js";
import { YOU, targetsOf } from "./scene.js";
import { describeRefusal } from "./words.js";

/**
 * The places beside each spinner whose sides are not among the table's ends yet. A player may well drop a tile there.
 * @type {(scene: Scene) => (Schemas["Point"] & { end: Schemas["End"] })[]}
 */
export function closedSides({ table: { game, ends, spinnerIndex } }) {
  const { everyDouble } = game.rules;
  return game.plays.flatMap(({ left, right, pose }, index) => {
    const end = everyDouble ? `left_of_${left}` : "side_left";
    const isSpinner = everyDouble ? left === right : index === spinnerIndex;
    if (!isSpinner || ends.some((open) => open.end === end)) return [];
    const [across, down] = pose.width > pose.height ? [pose.width, 0] : [0, pose.height];
    return [-1, 1].map((side) => ({ end, x: pose.x + side * across, y: pose.y + side * down }));
  });
}

/**
 * `drop` is where the tile was let go, unless it was tapped. The answer has the end that refused it, if one did.
 * @type {(call: Call, scene: Scene, tile: Schemas["Tile"], drop?: Schemas["Point"]) => Promise<{ why: string, end?: Schemas["End"] }>}
 */
export async function whyNot(call, scene, tile, drop) {
  const { state, table, dropRadius } = scene;
  const end = drop && nearest([...table.ends, ...closedSides(scene)], (end) => end, drop, dropRadius);
  const targets = targetsOf(scene, tile);
  if (targets.length === 0 || (end && targets.every(({ action }) => action.end !== end.end))) {
    const action = /** @type {const} */ ({ type: "play", tile, end: end?.end });
    const answer = await call("match/act", { match: state.match, secret: state.secret, seat: YOU, action }).catch(
      violationsIn,
    );
    if (Array.isArray(answer) && answer[0])
      return { why: describeRefusal(scene, tile, answer[0], end !== undefined), end: end?.end };
  }
  return { why: `${nameOf(tile)} fell too far from its place. Drop it on a marked spot.` };
}
