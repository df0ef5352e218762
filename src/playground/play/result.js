// The card that shows how a round ended, with the hands face up.

/** @import { Schemas } from "boneyard-api" */
import { byId, counted, html } from "../shared/dom.js";
import { nameOf, pictureOf } from "../shared/tile.js";
import { colourOf } from "../shared/trains.js";
import { YOU } from "./scene.js";
import { describeScore, isLowestBest, listed, seatName, sideName, sideOf } from "./words.js";

const MOST_SCORES_TOLD = 4;

const card = byId("result", HTMLDetailsElement);

/** @type {Record<Schemas["Scoring"], string>} */
const SCORINGS = {
  opponents: "A round is worth the opponents' pips",
  all: "A round is worth all the pips left",
  difference: "A round is worth the opponents' pips less the winner's",
  one: "A round is worth one point, whatever the pips",
  losers: "The losers add their own pips, and the lowest total wins",
  everyone: "Everyone adds their own pips, and the lowest total wins",
};

/** @type {Record<Schemas["Tie"], string>} */
const TIES = {
  nobody: "",
  last_player_wins: "A tie goes to whoever played last.",
  last_player_loses: "Whoever played last loses a tie.",
  leader: "A tie goes to whoever is first from the leader.",
};

/** @type {(match: Schemas["Match"], result: Schemas["RoundResult"]) => string} */
function headline({ rules, winners }, { winnerSide }) {
  const names = (winners ?? (winnerSide === undefined ? [] : [winnerSide])).map((side) => sideName(rules, side));
  const verb = names.length > 1 || names[0] === "You" ? "win" : "wins";
  return `${listed(names) || "Nobody"} ${verb} the ${winners ? "match" : "round"}`;
}

/** @type {(rules: Schemas["MatchRules"], result: Schemas["RoundResult"], compared?: Schemas["Compared"][]) => string} */
function describeBlock(rules, { winnerSide }, compared) {
  if (!compared) return "Nobody could play, and in this game nobody wins a blocked round.";
  const least = Math.min(...compared.map(({ pips }) => pips));
  const isTie = compared.filter(({ pips }) => pips === least).length > 1;
  const hands = compared.map(({ seats, pips }) => `${listed(seats.map((seat) => seatName(rules, seat)))} (${pips})`);
  const verdict =
    winnerSide === undefined
      ? "That is a tie, so nobody wins."
      : isTie
        ? TIES[rules.tie ?? "nobody"]
        : "The fewest wins.";
  return `Nobody could play, so these pips were compared: ${hands.join(", ")}. ${verdict}`;
}

/** @type {(match: Schemas["Match"], result: Schemas["RoundResult"]) => string} */
function describeScoring({ rules, pot }, { reason, winnerSide }) {
  const scoring = rules.scoring ?? "everyone";
  if (winnerSide === undefined && pot) return `The pot is now ${pot}, and goes with the next round that is won.`;
  if (reason === "target" || (winnerSide === undefined && !isLowestBest(scoring))) return "";
  const five = `, ${rules.roundUp ? "up to the next" : "to the nearest"} five${rules.divide ? " and divided by five" : ""}`;
  const blank =
    rules.doubleBlankPips > 0 ? ` ${rules.doubleBlankAlone ? "A lone " : ""}0-0 counts ${rules.doubleBlankPips}.` : "";
  return `${SCORINGS[scoring]}${rules.fives && scoring !== "one" ? five : ""}.${blank}`;
}

/** @type {(state: Schemas["MatchAnswer"], result: Schemas["RoundResult"]) => string} How the pips became points. */
function account({ match, events }, result) {
  const [{ rules, hanging = [] }, { reason, winnerSeat = YOU, winnerSide }] = [match, result];
  /** @type {Record<string, string>} */
  const causes = {
    out: `${seatName(rules, winnerSeat)} went out.`,
    blocked: describeBlock(rules, result, events.findLast(({ type }) => type === "round_over")?.compared),
    target: `The score reached ${rules.target}.`,
  };
  // The badges show all that the last action scored, so this does too.
  const sinceAction = events.slice(events.findLastIndex(({ seat }) => seat !== undefined) + 1);
  const scores = sinceAction.filter(({ type, reason }) => type === "score" && reason !== "shut_out");
  const isOvershoot =
    rules.exactTarget && winnerSide !== undefined && reason !== "target" && !result.points[winnerSide];
  const sentences = [
    causes[reason],
    describeScoring(match, result),
    // With many sides, the table below has each one's figure.
    ...(scores.length > MOST_SCORES_TOLD ? [] : scores.map((score) => describeScore(rules, score))),
    isOvershoot && `It scores nothing here, since nobody may pass ${rules.target}.`,
    ...hanging.map(
      (pips, side) => pips > 0 && `${pips} hang for ${sideName(rules, side)}, until they reach ${rules.threshold}.`,
    ),
    sinceAction.some(({ reason }) => reason === "shut_out") && "Every side has scored, so all go back to 0.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Schemas["MatchAnswer"]} [state] The card is hidden unless its round is over. */
export function showResult(state) {
  const result = state?.match.result;
  if (card.hidden) card.open = true;
  card.hidden = !result;
  if (!result) return;
  const { rules, scores, winners } = state.match;
  const rows = result.hands.map((hand, seat) => {
    const tiles = hand.map((tile) =>
      html("span", { class: "held", role: "img", "aria-label": nameOf(tile) }, pictureOf(tile)),
    );
    return html(
      "tr",
      {},
      html("th", { scope: "row", style: `color: ${colourOf(sideOf(rules, seat))}` }, seatName(rules, seat)),
      html("td", {}, html("div", { class: "row" }, ...(tiles.length > 0 ? tiles : ["No tiles left"]))),
      html("td", {}, counted(result.pips[seat] ?? 0, "pip")),
    );
  });
  const totals = `Final score: ${scores.map((score, side) => `${sideName(rules, side)} (${score})`).join(", ")}.`;
  card.replaceChildren(
    html("summary", {}, headline(state.match, result)),
    ...(winners ? [html("p", { class: "totals" }, totals)] : []),
    html("p", {}, account(state, result)),
    html("table", {}, ...rows),
  );
}
