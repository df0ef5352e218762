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
 * `drop` is where the tile was let go, unless it was tapped. The answer has the end that refused it, if one did.
 * @type {(call: Call, scene: Scene, tile: Schemas["Tile"], drop?: Schemas["Point"]) => Promise<{ why: string, end?: Schemas["End"] }>}
 */
export async function whyNot(call, scene, tile, drop) {
  const { state, table, closedEnds = [], dropRadius } = scene;
  const end = drop && nearest([...table.ends, ...closedEnds], (end) => end, drop, dropRadius);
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
