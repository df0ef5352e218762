// The Play view's messages. They never call an end "top" or "bottom", because the chain winds and its `top` end may be
// at the bottom of the screen.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene } from "./scene.js" */
import { counted } from "../shared/dom.js";
import { nameOf } from "../shared/tile.js";
import { ownerOf } from "../shared/trains.js";
import { YOU } from "./scene.js";

/** @type {Record<Schemas["Variant"], string>} */
export const GAMES = {
  draw: "Draw",
  block: "Block",
  partnership: "Partnership",
  cuban: "Cuban",
  jamaican: "Jamaican",
  dominican: "Dominican",
  brazilian: "Brazilian",
  all_fives: "All Fives",
  fives_and_threes: "Fives and Threes",
  mexican_train: "Mexican Train",
};

/** @type {Record<Schemas["ActionType"], string>} */
export const BUTTONS = { play: "Play", draw: "Draw", pass: "Pass", stop: "End turn" };

/** @type {(rules: Schemas["MatchRules"], seat: number) => number} The index of a seat's score. */
export const sideOf = ({ teams }, seat) => (teams ? seat % 2 : seat);

/** @type {(rules: Schemas["MatchRules"], seat: number) => string} */
export function seatName(rules, seat) {
  if (seat === YOU) return "You";
  if (sideOf(rules, seat) !== YOU) return `Bot ${seat}`;
  return rules.seats === 4 ? "Partner" : `Partner ${seat}`;
}

/** @type {(rules: Schemas["MatchRules"], side: number) => string} */
const sideName = (rules, side) => (rules.teams ? (side === YOU ? "Your team" : "Their team") : seatName(rules, side));

/** @type {(names: string[]) => string} */
const wins = (names) =>
  `${new Intl.ListFormat("en").format(names)} ${names.length > 1 || names[0] === "You" ? "win" : "wins"}`;

/** @type {(rules: Schemas["MatchRules"], end: Schemas["End"] | undefined, mover: number) => string} */
export function onTrain(rules, end, mover) {
  const owner = end && ownerOf(end);
  if (owner === undefined) return end === "mexican" ? " on the Mexican train" : "";
  if (owner === YOU) return " on your train";
  return owner === mover ? " on its own train" : ` on ${seatName(rules, owner)}'s train`;
}

/** @type {(match: Schemas["Match"]) => string} */
export const describeDeal = ({ round }) => `Round ${round} is dealt.`;

/** @type {(before: Schemas["Match"], action: Schemas["Action"], after: Schemas["MatchAnswer"]) => string} */
export function describeAction({ rules, turn }, { type, tile, end, points }, { secret }) {
  const seat = turn?.seat ?? YOU;
  const [who, drawn] = [seatName(rules, seat), seat === YOU ? secret.hands[YOU]?.at(-1) : undefined];
  if (tile) return `${who} played ${nameOf(tile)}${onTrain(rules, end, seat)}${points ? ` and scored ${points}` : ""}.`;
  if (type === "draw") return `${who} drew ${drawn ? nameOf(drawn) : "a tile"}.`;
  if (type === "stop") return `${who} ended the turn.`;
  if (rules.variant !== "mexican_train") return `${who} passed.`;
  return `${who} passed, so ${seat === YOU ? "your" : "its"} train is open to all.`;
}

/** @type {(scene: Scene) => string} What the player should do now. */
export function instruction({ state: { match, actions }, table, targets }) {
  if (!match.turn) return match.status === "match_over" ? "The match is over." : "The round is over.";
  const { seat, drew, played } = match.turn;
  if (seat !== YOU) return `${seatName(match.rules, seat)} ${drew || played > 0 ? "goes on" : "is next"}…`;
  const [other] = actions.filter(({ type }) => type !== "play");
  const [only] = targets.length === 1 ? targets : [];
  const owed = match.turn.first ? undefined : table.ends.find(({ owed }) => owed);
  const mustCover = owed && targets.every(({ action }) => action.end === owed.end);
  if (other?.type === "stop")
    return targets.length > 0 ? "Play on, or end your turn." : "Nothing more fits: end your turn.";
  if (other) return `${mustCover ? "You cannot cover the red double" : "Nothing fits"}: ${other.type}.`;
  if (match.game.plays.length === 0) return `You lead: play ${only ? nameOf(only.action.tile) : "any tile"}.`;
  if (match.turn.first) return "Your first turn: lay as much of your own train as you like.";
  return mustCover ? "Your turn: cover the red double." : "Your turn: drag or tap a bright tile.";
}

/** @type {(match: Schemas["Match"], action: Schemas["Action"]) => string} */
export function describeHint({ rules }, { type, tile, end, winChance }) {
  const advice = tile
    ? `play ${nameOf(tile)}${onTrain(rules, end, YOU)}, on the gold spot`
    : BUTTONS[type].toLowerCase();
  const chance = winChance === undefined ? "" : ` About a ${5 * Math.round(20 * winChance)}% chance to win the round.`;
  return `Hint: ${advice}.${chance}`;
}

/**
 * Why a tile cannot go on an end; undefined unless the reason is a wrong number or a closed train.
 * @type {(tile: Schemas["Tile"], end: Schemas["OpenEnd"], code?: Schemas["ViolationCode"]) => string | undefined}
 */
export function describeRefusal(tile, { pips }, code) {
  if (code === "number_mismatch") return `That end needs a ${pips}, and ${nameOf(tile)} has none.`;
  if (code === "train_closed") return "That train has no marker, so it is closed to you.";
  return undefined;
}

/** @type {(match: Schemas["Match"], result: Schemas["RoundResult"]) => { headline: string, cause: string }} */
export function describeResult({ rules, winners }, { reason, winnerSeat = YOU, winnerSide, points }) {
  const cause = {
    out: `${seatName(rules, winnerSeat)} went out.`,
    blocked: "Nobody could play.",
    target: `The score reached ${rules.target}.`,
  }[reason];
  const gain = winnerSide === undefined ? 0 : (points[winnerSide] ?? 0);
  const scoring = rules.variant === "mexican_train" ? " Pips left count against you." : "";
  if (winners)
    return { headline: `${wins(winners.map((side) => sideName(rules, side)))} the match`, cause: cause + scoring };
  if (winnerSide === undefined) return { headline: "Nobody wins the round", cause: cause + scoring };
  const headline = `${wins([sideName(rules, winnerSide)])} the round${gain > 0 ? ` and ${counted(gain, "point")}` : ""}`;
  return { headline, cause: cause + scoring };
}
