// The lines of the result card that lead from each side's old score to its new one. The service gives every figure.

/** @import { Schemas } from "boneyard-api" */
import { html } from "../shared/dom.js";
import { colourOf } from "../shared/trains.js";
import { YOU } from "./scene.js";
import { lowestWins } from "./sides.js";
import { SCORED_FOR, seatName, sideName } from "./words.js";

/** @type {(rules: Schemas["MatchRules"], line: Schemas["Line"]) => string} */
function describeLine(rules, { kind, seat = YOU }) {
  /** @type {Record<string, string>} */
  const kinds = {
    win: "For winning",
    pips: seat === YOU ? "Your pips" : `${seatName(rules, seat)}'s pips`,
    not_below_zero: "Never less than 0",
    rounding: "Rounded to five",
    division: "Divided by five",
    pot: lowestWins(rules) ? "The pot, which the loser pays" : "The pot",
    hanging: "Hanging from before",
    below_threshold: `It hangs, being under ${rules.threshold}`,
    past_target: `Nobody may pass ${rules.target}`,
  };
  return kinds[kind] ?? `For ${SCORED_FOR[kind] ?? kind}`;
}

/** @type {(events: Schemas["Event"][]) => number} */
const sum = (events) => events.reduce((total, { points = 0 }) => total + points, 0);

/** @type {(scores: Schemas["Event"][]) => [string, number][]} One line for each reason. */
const byReason = (scores) =>
  [...new Set(scores.map(({ reason }) => reason))].map((reason = "") => [
    `For ${SCORED_FOR[reason] ?? reason}`,
    sum(scores.filter((score) => score.reason === reason)),
  ]);

/** @type {(words: string, figure: string | number) => HTMLElement} */
const row = (words, figure) => html("li", {}, html("span", {}, words), " ", html("b", {}, String(figure)));

/** @type {(match: Schemas["Match"], round: Schemas["Event"][]) => HTMLElement} `round` has every event since the deal. */
export function accountOf({ rules, scores }, round) {
  const over = round.findIndex(({ type }) => type === "round_over");
  const accounts = scores.flatMap((score, side) => {
    const own = (/** @type {Schemas["Event"][]} */ events) => events.filter((event) => event.side === side);
    const ending = round[over]?.account?.filter((line) => line.side === side) ?? [];
    const lines = [
      ...byReason(own(round.slice(0, over))),
      ...ending.map((line) => /** @type {const} */ ([describeLine(rules, line), line.points])),
      ...byReason(own(round).filter(({ reason }) => reason === "shut_out")),
    ];
    if (lines.length === 0) return [];
    return html(
      "ul",
      { style: `--seat: ${colourOf(side)}` },
      row(`${sideName(rules, side)} had`, score - sum(own(round))),
      ...lines.map(([words, points]) => row(words, points < 0 ? `−${-points}` : `+${points}`)),
      row("Now", score),
    );
  });
  return html("div", { class: "accounts" }, ...accounts);
}
