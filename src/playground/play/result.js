// The card that shows how a round ended, with the hands face up.

/** @import { Schemas } from "boneyard-api" */
import { byId, counted, html } from "../shared/dom.js";
import { nameOf, pictureOf } from "../shared/tile.js";
import { colourOf } from "../shared/trains.js";
import { accountOf } from "./account.js";
import { YOU } from "./scene.js";
import { lowestWins, sideOf } from "./sides.js";
import { listed, seatName, sideName } from "./words.js";

const card = byId("result", HTMLDetailsElement);

/** @type {Record<Schemas["Blocked"], string>} */
const COMPARED = {
  side: "the pips of each side were compared",
  player: "each side's lightest hand was compared",
  fewest_tiles: "tiles were counted, and then pips",
  duel: "only the last player and the next one compared pips",
  nobody: "",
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
function describeBlock(rules, { winnerSeat = -1 }, compared) {
  const cause = rules.deadFoot === "blocks" ? "Nobody could play, or a foot could not be filled" : "Nobody could play";
  if (!compared) return `${cause}, and in this game nobody wins a blocked round.`;
  const best = compared.find(({ seats }) => seats.includes(winnerSeat));
  const isTie = compared.some((other) => other !== best && other.pips === best?.pips && other.tiles === best.tiles);
  const hands = compared.map(({ seats, pips, tiles }) => {
    const held = tiles === undefined ? pips : `${counted(tiles, "tile")}, ${counted(pips, "pip")}`;
    return `${listed(seats.map((seat) => seatName(rules, seat)))} (${held})`;
  });
  const verdict = !best ? "That is a tie, so nobody wins." : isTie ? TIES[rules.tie ?? "nobody"] : "The fewest wins.";
  return `${cause}, so ${COMPARED[rules.blocked ?? "side"]}: ${hands.join(", ")}. ${verdict}`;
}

/** @type {(match: Schemas["Match"], result: Schemas["RoundResult"], over?: Schemas["Event"]) => string} */
function describeEnding({ rules, pot, hanging = [] }, result, over) {
  /** @type {Record<string, string>} */
  const causes = {
    out: `${seatName(rules, result.winnerSeat ?? YOU)} went out.`,
    blocked: describeBlock(rules, result, over?.compared),
    target: `The score reached ${rules.target}.`,
  };
  const fate = lowestWins(rules) ? "is charged to the next loser" : "goes to the next winner";
  const sentences = [
    causes[result.reason],
    lowestWins(rules) && "The lowest total wins.",
    rules.doubleBlankPips > 0 && `${rules.doubleBlankAlone ? "A lone " : ""}0-0 counts ${rules.doubleBlankPips}.`,
    pot && `The pot ${over?.carried ? `grew by ${over.carried} to` : "is"} ${pot}, and ${fate}.`,
    ...hanging.map(
      (pips, side) => pips > 0 && `${pips} hang for ${sideName(rules, side)}, until they reach ${rules.threshold}.`,
    ),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * The card is hidden unless the round of `state` is over. `round` has every event since its deal.
 * @type {(state?: Schemas["MatchAnswer"], round?: Schemas["Event"][]) => void}
 */
export function showResult(state, round = []) {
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
  const over = round.find(({ type }) => type === "round_over");
  card.replaceChildren(
    html("summary", {}, headline(state.match, result)),
    ...(winners ? [html("p", { class: "totals" }, totals)] : []),
    html("p", {}, describeEnding(state.match, result, over)),
    html("table", {}, ...rows),
    accountOf(state.match, round),
  );
}
