// What the Play view draws: one state of a match, as the service lays it out for the player's screen.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Screen } from "../shared/screens.js" */
import { keyOf } from "../shared/tile.js";
import { inOrder } from "./order.js";

/** @typedef {Schemas["ViewAnswer"] & { state: Schemas["MatchAnswer"], screen: Screen, round?: Schemas["Event"][] }} Scene */
/** @typedef {Schemas["Choice"] & { action: { tile: Schemas["Tile"] }, target: Schemas["Point"] }} Target A choice that is a play. */

/** The player's seat. */
export const YOU = 0;

/** @type {(match: Schemas["Match"]) => boolean} */
export const isYourTurn = (match) => match.turn?.seat === YOU;

/** @type {(call: Call, state: Schemas["MatchAnswer"], screen: Screen, before?: Scene) => Promise<Scene>} */
export async function sceneOf(call, state, screen, before) {
  const [hand, previous] = [inOrder(state.secret.hands[YOU] ?? []), before?.table.game];
  return {
    state,
    screen,
    ...(await call("match/view", { match: state.match, board: screen, seat: YOU, hand, previous })),
  };
}

/** @type {(scene: Scene, tile?: Schemas["Tile"]) => Target[]} The plays of one tile, or of all. */
export const targetsOf = ({ choices }, tile) =>
  choices.filter(
    /** @returns {choice is Target} */ (choice) =>
      Boolean(choice.action.tile && keyOf(choice.action.tile) === keyOf(tile ?? choice.action.tile)),
  );

/** @type {(scene: Scene) => Schemas["Action"] | undefined} The player's action that is no play, if there is one. */
export const otherAction = ({ choices }) => choices.find(({ target }) => !target)?.action;

/** @type {(one: Schemas["Action"], other?: Schemas["Action"]) => boolean} */
export const isSamePlay = (one, other) =>
  Boolean(one.tile && other?.tile && keyOf(one.tile) === keyOf(other.tile) && one.end === other.end);
