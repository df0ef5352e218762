// Puts a hint, and the verdicts of a review, into words.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene } from "./scene.js" */
import { counted } from "../shared/dom.js";
import { nameOf } from "../shared/tile.js";
import { listed, placeOf } from "./words.js";

/** @type {Record<Schemas["HintReason"], string>} */
const REASONS = {
  forced: "is your only choice",
  goes_out: "goes out",
  scores: "scores",
  holds_back: "keeps tiles back for later",
  lifts_marker: "takes your marker off",
  follows_train: "follows your best train",
  saves_train: "keeps your best train whole",
  blocks_round: "blocks the round",
  blocks_next: "leaves the next player stuck",
  spares_partner: "covers a number that your partner lacks",
  holds_end: "leaves a number that only you have",
  opens_long_suit: "opens your long suit",
  keeps_a_play: "keeps you a play",
  sheds_double: "sheds a double",
  sheds_heaviest: "sheds the most pips",
};
const MOST_REASONS = 2;

/** @type {Record<Schemas["Grade"], [string, string]>} What one decision is called, and how many are. */
const GRADES = {
  best: ["the best move", "best move"],
  close: ["a close call", "close call"],
  mistake: ["a mistake", "mistake"],
  blunder: ["a blunder", "blunder"],
};

/** @type {(scene: Scene, action: Schemas["Action"]) => string} */
const named = (scene, action) =>
  action.tile
    ? `${nameOf(action.tile)}${placeOf(scene, action)}`
    : action.type === "stop"
      ? "ending your turn"
      : `a ${action.type}`;

/** @type {(action: Schemas["Action"]) => string} */
function why({ reasons = [], value }) {
  if (reasons.length > 0) return `It ${listed(reasons.slice(0, MOST_REASONS).map((reason) => REASONS[reason]))}.`;
  return value === undefined ? "" : "It did best when the round was played out.";
}

/** @type {(scene: Scene, ranking: Schemas["Action"][]) => string} */
export function describeHint(scene, [best, ...others]) {
  if (!best) return "";
  const rival = others.find((other) => other.close && named(scene, other) !== named(scene, best));
  const chance =
    best.winChance === undefined ? "" : ` You win about ${5 * Math.round(20 * best.winChance)}% of rounds.`;
  return `Hint: ${named(scene, best)}. ${why(best)}${rival ? ` It is a close call with ${named(scene, rival)}.` : chance}`;
}

/** @type {(scene: Scene, decision: Schemas["Decision"]) => string} */
export function describeDecision(scene, { action, best, grade }) {
  const verdict = `You chose ${named(scene, action)}: ${GRADES[grade][0]}.`;
  if (grade === "best") return `${verdict} ${why(best)}`;
  return `${verdict} ${grade === "close" ? "The hint" : "Better"} was ${named(scene, best)}. ${why(best)}`;
}

/** @type {(decisions: Schemas["Decision"][]) => string} */
export function describeReview(decisions) {
  const counts = Object.entries(GRADES).flatMap(([grade, [, name]]) => {
    const count = decisions.filter((decision) => decision.grade === grade).length;
    return count > 0 ? counted(count, name) : [];
  });
  return counts.length > 0 ? `You made ${listed(counts)}.` : "You never had a choice in this round.";
}
