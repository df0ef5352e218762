// Fetches everything that the Play view needs to draw one state of a match.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Screen } from "../shared/screens.js" */
import { ahead } from "../shared/places.js";

/**
 * @typedef {object} Target A play that the player may make, and where its tile would lie.
 * @property {Schemas["Action"] & { tile: Schemas["Tile"] }} action
 * @property {Schemas["Point"] & { width: number, height: number }} place
 */
/**
 * @typedef {object} Scene
 * @property {Schemas["MatchAnswer"]} state
 * @property {Screen} screen
 * @property {Schemas["LayoutAnswer"]} table
 * @property {Target[]} targets
 */

/** The player's seat. */
export const YOU = 0;

/** @type {(match: Schemas["Match"]) => boolean} */
export const isYourTurn = (match) => match.turn?.seat === YOU;

/** @type {Map<string, Schemas["BoardInput"]>} */
const boards = new Map();

/**
 * The service's default tile size leaves room for the longest round, which makes a large set too small to read from the
 * first tile on. In that case ask for larger tiles, which the service shrinks only if the table fills.
 * @type {(call: Call, screen: Screen, rules: Schemas["Rules"]) => Promise<Schemas["BoardInput"]>}
 */
async function readableBoard(call, screen, rules) {
  if (screen.tileWidth || screen.arrangement === "lanes") return screen;
  const key = JSON.stringify([screen, rules]);
  const known = boards.get(key);
  if (known) return known;
  const { game } = await call("layout", { game: { board: screen, rules } });
  const tileWidth = Math.round(Math.sqrt(screen.width * screen.height) / (rules.mexicanTrain ? 27 : 18));
  const board = game.tileSize.width < tileWidth ? { ...screen, tileWidth } : screen;
  boards.set(key, board);
  return board;
}

/** @type {(call: Call, state: Schemas["MatchAnswer"], screen: Screen) => Promise<Scene>} */
export async function sceneOf(call, state, screen) {
  const board = await readableBoard(call, screen, state.match.game.rules);
  const table = await call("layout", { game: { ...state.match.game, board } });
  const plays = isYourTurn(state.match) ? state.actions.filter(({ type }) => type === "play") : [];
  if (plays.length === 0) return { state, screen, table, targets: [] };

  // `actions` says what may be played, and `moves` where it would lie. A move that fits only after other tiles shift
  // has no pose, so its target is a square at its end.
  const { moves, ends } = await call("moves", { game: table.game, hand: state.secret.hands[YOU] ?? [] });
  const { width } = table.game.tileSize;
  const targets = plays.flatMap((action) => {
    const move = moves.find(({ handIndex, end }) => handIndex === action.handIndex && end === action.end);
    const end = ends.find(({ end }) => end === action.end);
    const centre = end ? ahead(end, width / 2) : { x: screen.width / 2, y: screen.height / 2 };
    return move
      ? [{ action: { ...action, tile: move.tile }, place: move.pose ?? { ...centre, width, height: width } }]
      : [];
  });
  return { state, screen, table, targets };
}
