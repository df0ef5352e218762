// The Play view's messages. They never call an end "top" or "bottom", because the chain winds and its `top` end may be
// at the bottom of the screen.

/** @import { Schemas } from "boneyard-api" */
/** @import { Violation } from "../shared/api.js" */
/** @import { Scene } from "./scene.js" */
import { nameOf } from "../shared/tile.js";
import { ownerOf } from "../shared/trains.js";
import { YOU, otherAction, targetsOf } from "./scene.js";
import { lowestWins, sideOf } from "./sides.js";

/** @type {Record<Schemas["ActionType"], string>} */
export const BUTTONS = { play: "Play", draw: "Draw", pass: "Pass", stop: "End turn", resign: "Resign" };

/** @type {Record<Schemas["ScoreReason"], string>} */
export const SCORED_FOR = {
  count: "the ends",
  first_pass: "a pass on the first tile",
  all_pass: "making everyone pass",
  round: "the round",
  capicua: "a capicúa",
  double: "going out on a double",
  double_blank: "going out on 0-0",
  crossed: "a double that fitted both ends",
  shut_out: "the shut-out",
};

export const listed = (/** @type {string[]} */ parts) => new Intl.ListFormat("en").format(parts);

/** @type {(rules: Schemas["MatchRules"], seat: number) => string} */
export function seatName(rules, seat) {
  if (seat === YOU) return "You";
  if (sideOf(rules, seat) !== YOU) return `Bot ${seat}`;
  return rules.seats === 4 ? "Partner" : `Partner ${seat}`;
}

/** @type {(rules: Schemas["MatchRules"], side: number) => string} */
export const sideName = (rules, side) =>
  rules.teams ? (side === YOU ? "Your team" : "Their team") : seatName(rules, side);

/** @type {(rules: Schemas["MatchRules"], end: Schemas["End"] | undefined, mover?: number) => string} */
function onTrain(rules, end, mover) {
  const owner = ownerOf(end ?? "");
  if (owner === undefined) return end === "mexican" ? " on the Mexican train" : "";
  if (owner === YOU) return " on your train";
  return owner === mover ? " on its own train" : ` on ${seatName(rules, owner)}'s train`;
}

/** @type {(scene: Scene, action: Schemas["Action"]) => string} Where a play of the player goes. */
export function placeOf({ state, table }, { end }) {
  const pips = table.ends.find((open) => open.end === end)?.pips;
  return onTrain(state.match.rules, end, YOU) || (pips === undefined ? "" : ` on the ${pips}`);
}

/** @type {(rules: Schemas["MatchRules"], score: Schemas["Event"]) => string} */
function describeScore(rules, { side = YOU, points = 0, reason = "" }) {
  const name = sideName(rules, side);
  const verb = points < 0 ? "lost" : !lowestWins(rules) ? "scored" : name === "You" ? "were charged" : "was charged";
  return `${name} ${verb} ${Math.abs(points)} for ${SCORED_FOR[reason] ?? reason}.`;
}

/** @type {(state: Schemas["MatchAnswer"], events?: Schemas["Event"][]) => string} What happened, up to the round's end. */
export function describeEvents(state, events = state.events) {
  const [{ rules }, over] = [state.match, events.findIndex(({ type }) => type === "round_over")];
  const isDeal = events[0]?.type === "deal";
  const sentences = (over < 0 ? events : events.slice(0, over)).map(
    ({ type, round, seat, tile, end, side = YOU, points, reason }) => {
      const [who, drawn] = [seatName(rules, seat ?? YOU), seat === YOU && state.secret.hands[YOU]?.at(-1)];
      if (type === "deal") return `Round ${round} is dealt.`;
      if (tile && seat !== undefined) return `${who} played ${nameOf(tile)}${onTrain(rules, end, seat)}.`;
      if (type === "draw" && !isDeal) return `${who} drew ${drawn ? nameOf(drawn) : "a tile"}.`;
      if (type === "pass") return `${who} passed.`;
      if (type === "stop") return `${who} ended the turn.`;
      if (type === "marker_on") return `${seat === YOU ? "Your" : "Its"} train is open to all.`;
      return reason && describeScore(rules, { type, side, points, reason });
    },
  );
  return sentences.filter(Boolean).join(" ");
}

/** @type {(scene: Scene) => string} What the player should do now. */
export function instruction(scene) {
  const [{ match }, other, targets] = [scene.state, otherAction(scene), targetsOf(scene)];
  if (!match.turn) return match.status === "match_over" ? "The match is over." : "The round is over.";
  const { seat, drew, played, first } = match.turn;
  if (seat !== YOU) return `${seatName(match.rules, seat)} ${drew || played > 0 ? "goes on" : "is next"}…`;
  const mustCover = scene.table.ends.some(({ owed }) => owed);
  if (other?.type === "stop")
    return targets.length > 0 ? "Play on, or end your turn." : "Nothing more fits: end your turn.";
  if (other) return `${mustCover ? "You cannot cover the red double" : "You have no play"}: ${other.type}.`;
  const [only, second] = targets;
  if (match.game.plays.length === 0)
    return `You lead: play ${only && !second ? nameOf(only.action.tile) : "any tile"}.`;
  if (first) return "Your first turn: lay as much of your own train as you like.";
  return mustCover ? "Your turn: cover the red double." : "Your turn: drag or tap a bright tile.";
}

/** @type {(scene: Scene, tile: Schemas["Tile"], violation: Violation, isAimed: boolean) => string} Words the service's facts. */
export function describeRefusal({ state: { match } }, tile, { code, detail, facts = {} }, isAimed) {
  /** @type {Record<string, string>} */
  const sentences = {
    number_mismatch: isAimed
      ? `That end shows ${facts.pips}, and ${nameOf(tile)} has no ${facts.pips}.`
      : `${nameOf(tile)} fits no open end.`,
    end_not_open: "The sides of that double open once the chain runs through it.",
    double_not_covered: "The red double must be covered first.",
    wrong_opening: `You must lead with ${nameOf(facts.tile ?? tile)}.`,
    action_not_allowed: `You have no play, and must ${facts.allowed?.[0] === "stop" ? "end your turn" : facts.allowed?.[0]}.`,
    train_closed: match.turn?.first
      ? "A first turn is played on your own train."
      : `You may not play${onTrain(match.rules, facts.end)}, since it has no marker.`,
  };
  return sentences[code] ?? detail;
}
