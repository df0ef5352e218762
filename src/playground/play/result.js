// The card that shows how a round ended, with the hands face up.

/** @import { Schemas } from "boneyard-api" */
import { byId, counted, html } from "../shared/dom.js";
import { nameOf, pictureOf } from "../shared/tile.js";
import { colourOf } from "../shared/trains.js";
import { YOU } from "./scene.js";
import { SCORED_FOR, listed, seatName, sideName, sideOf } from "./words.js";

const card = byId("result", HTMLDetailsElement);

/** @type {Record<Schemas["Scoring"], string>} */
const SCORINGS = {
  opponents: "the opponents' pips",
  all: "all the pips left",
  difference: "the opponents' pips less the winner's",
  one: "one point, whatever the pips",
};

/** @type {(match: Schemas["Match"], result: Schemas["RoundResult"]) => string} */
function headline({ rules, winners }, { winnerSide }) {
  const names = (winners ?? (winnerSide === undefined ? [] : [winnerSide])).map((side) => sideName(rules, side));
  const verb = names.length > 1 || names[0] === "You" ? "win" : "wins";
  return `${listed(names) || "Nobody"} ${verb} the ${winners ? "match" : "round"}`;
}

/** @type {(state: Schemas["MatchAnswer"], result: Schemas["RoundResult"]) => string} How the pips became points. */
function account({ match: { rules }, events }, { reason, winnerSeat = YOU, winnerSide }) {
  const cause = {
    out: `${seatName(rules, winnerSeat)} went out.`,
    blocked: "Nobody could play.",
    target: `The score reached ${rules.target}.`,
  }[reason];
  if (!rules.scoring) {
    const blank = rules.doubleBlankPips > 0 ? `, where 0-0 counts ${rules.doubleBlankPips}` : "";
    return `${cause} Each player adds the pips left in hand${blank}. The lowest total wins.`;
  }
  const scores = events
    .slice(events.findLastIndex(({ type }) => type === "round_over"))
    .filter(({ type }) => type === "score");
  const gains = scores.flatMap(({ points, reason }) =>
    reason && reason !== "shut_out" ? `${points} for ${SCORED_FOR[reason]}` : [],
  );
  const sentences = [cause];
  if (winnerSide !== undefined && reason !== "target") {
    const rounding =
      rules.fives && rules.scoring !== "one"
        ? `, to the nearest five${rules.divide ? " and divided by five" : ""}`
        : "";
    const nothing = rules.exactTarget ? `nothing, since nobody may pass ${rules.target}` : "nothing";
    sentences.push(
      `A round is worth ${SCORINGS[rules.scoring]}${rounding}. ${sideName(rules, winnerSide)} scored ${listed(gains) || nothing}.`,
    );
  }
  if (scores.some(({ reason }) => reason === "shut_out")) sentences.push("Every side has scored, so all go back to 0.");
  return sentences.join(" ");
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
