// Puts a hint, and the verdicts of a review, into words.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene } from "./scene.js" */
import { counted } from "../shared/dom.js";
import { nameOf } from "../shared/tile.js";
import { asHeld } from "./order.js";
import { listed, placeOf } from "./words.js";

/** @type {Record<Schemas["HintReason"], string>} */
const REASONS = {
  forced: "is your only choice",
  goes_out: "goes out",
  scores: "scores",
  leaves_plan: "departs from your best train",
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

/** @type {Record<Schemas["Measure"], [words: string, isChance?: boolean]>} Each is said of the better move. */
const MEASURES = {
  points_now: ["it scores"],
  tiles_laid: ["you lay # tiles"],
  next_stuck: ["the next player is stuck", true],
  partner_stuck: ["your partner is stuck", true],
  self_stuck: ["you are stuck next turn", true],
  reply_points: ["the reply scores"],
  next_turn_points: ["your next turn scores"],
  own_misses: ["you draw or pass # times"],
  opponent_misses: ["an opponent draws or passes # times"],
  goes_out: ["you go out", true],
  opponent_goes_out: ["an opponent goes out", true],
  wins_block: ["you win a block", true],
  loses_block: ["you lose a block", true],
  own_pips: ["you are left with # pips"],
  opponent_pips: ["an opponent is left with # pips"],
  own_points: ["your score grows by"],
  opponent_points: ["an opponent's score grows by"],
  wins_match: ["you win the match", true],
  loses_match: ["you lose the match", true],
};

/** @type {(why?: Schemas["Why"]) => string | undefined} */
function contrast(why) {
  const [words, isChance] = MEASURES[why?.measure ?? ""] ?? [];
  if (!why || !words) return undefined;
  const [best, taken] = [why.best, why.action].map((figure) =>
    isChance ? `${Math.round(100 * figure)}%` : `${Number(figure.toFixed(1))}`,
  );
  return `Then ${(words.includes("#") ? words : `${words} #${isChance ? " of the time" : ""}`).replace("#", `${best}`)}, not ${taken}.`;
}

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
    ? `${nameOf(asHeld(action.tile))}${placeOf(scene, action)}`
    : action.type === "stop"
      ? "ending your turn"
      : `a ${action.type}`;

/** @type {(action: Schemas["Action"]) => string} */
function why({ reasons = [], value }) {
  const known = reasons.flatMap((reason) => REASONS[reason] ?? []);
  if (known.length > 0) return `It ${listed(known.slice(0, MOST_REASONS))}.`;
  return value === undefined ? "" : "It did best when the round was played out.";
}

/** @type {(action: Schemas["Action"]) => boolean} */
const leavesPlan = ({ reasons = [] }) => reasons.includes("leaves_plan");

/** @type {(chance: number) => string} */
function describeChance(chance) {
  const percent = 5 * Math.round(20 * chance);
  if (percent === 0) return "You are unlikely to win this round.";
  return percent === 100 ? "You are very likely to win this round." : `You win about ${percent}% of rounds.`;
}

/** @type {(scene: Scene, ranking: Schemas["Action"][]) => string} */
export function describeHint(scene, [best, ...others]) {
  if (!best) return "";
  const rival = others.find((other) => other.close && named(scene, other) !== named(scene, best));
  const chance = best.winChance === undefined ? "" : ` ${describeChance(best.winChance)}`;
  const gain = leavesPlan(best) && !others.every(leavesPlan) ? " Keeping to that train would do clearly worse." : "";
  return `Hint: ${named(scene, best)}. ${why(best)}${gain}${rival ? ` It is a close call with ${named(scene, rival)}.` : chance}`;
}

/** @type {(scene: Scene, decision: Schemas["Decision"]) => string} */
export function describeDecision(scene, { action, best, grade, why: contrasts }) {
  if (grade === "best") return `You chose ${named(scene, action)}: ${GRADES.best[0]}. ${why(best)}`;
  // Two ends may show the same number, so the colours of their marks tell the plays apart.
  const [taken, better] = [
    `${named(scene, action)}${action.tile ? " (red)" : ""}`,
    `${named(scene, best)}${best.tile ? " (gold)" : ""}`,
  ];
  const reason = contrast(contrasts?.[0]) ?? why(best);
  return `You chose ${taken}: ${GRADES[grade][0]}. Searching longer than Hint does, the review prefers ${better}. ${reason}`;
}

/** @type {(decisions: Schemas["Decision"][]) => string} */
export function describeReview(decisions) {
  const counts = Object.entries(GRADES).flatMap(([grade, [, name]]) => {
    const count = decisions.filter((decision) => decision.grade === grade).length;
    return count > 0 ? counted(count, name) : [];
  });
  return counts.length > 0 ? `You made ${listed(counts)}.` : "You never had a choice in this round.";
}
