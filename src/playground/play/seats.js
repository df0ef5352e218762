// Shows the players, their scores, whose turn it is, and the state of the match.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene } from "./scene.js" */
import { byId, centreOf, counted, html } from "../shared/dom.js";
import { colourOf } from "../shared/trains.js";
import { gameOf } from "./options.js";
import { lowestWins, sideOf } from "./sides.js";
import { seatName } from "./words.js";

/** On a phone, more seats than this get smaller chips. */
const MOST_IN_A_ROW = 4;
/** On a phone held sideways, hands longer than this go under the table, and not beside it. */
const MOST_IN_A_COLUMN = 15;

const NO_BREAK = "\u00A0";

const list = byId("seats", HTMLElement);

/** @type {(match: Schemas["Match"], events?: Schemas["Event"][]) => void} `events` have just happened. */
export function showSeats({ rules, players, scores, turn, game }, events = []) {
  const seats = players.map(({ tileCount }, seat) => {
    const side = sideOf(rules, seat);
    const score = scores[side] ?? 0;
    const gain = events.reduce((sum, event) => sum + (event.side === side ? (event.points ?? 0) : 0), 0);
    const chip = html(
      "li",
      { style: `--seat: ${colourOf(side)}`, "aria-current": String(turn?.seat === seat) },
      html("b", {}, seatName(rules, seat)),
      html("span", { class: "tiles", role: "img", "aria-label": counted(tileCount, "tile") }, String(tileCount)),
      html("span", { class: "score" }, String(score), html("small", {}, " pts")),
    );
    if (game.markers?.includes(seat)) chip.append(html("span", { class: "flag", role: "img", "aria-label": "marker" }));
    if (gain > 0) chip.append(html("span", { class: "gain", "aria-hidden": "true" }, `+${gain}`));
    return chip;
  });
  list.replaceChildren(...seats);
  list.classList.toggle("many", rules.seats > MOST_IN_A_ROW);
  byId("play", HTMLElement).classList.toggle("long-hands", rules.handSize > MOST_IN_A_COLUMN);
  byId("sort", HTMLElement).hidden = !game.rules.mexicanTrain;
}

/** @param {Scene} scene */
export function showFacts({ state: { match }, table }) {
  const { variant, rounds, target, draw, fives, threes } = match.rules;
  const facts = [
    gameOf(variant)?.title,
    rounds ? `Round ${match.round} of ${rounds}` : `Round ${match.round}`,
    target && `To ${target}`,
    lowestWins(match.rules) && "Lowest wins",
    match.pot && `Pot ${match.pot}`,
    match.hanging?.some(Boolean) && `Hanging ${match.hanging.join(" : ")}`,
    draw !== "none" && `Stock ${match.stockSize}`,
    (fives || threes) && `Ends ${table.count}`,
  ];
  byId("facts", HTMLElement).textContent = facts
    .flatMap((fact) => (fact ? fact.replaceAll(" ", NO_BREAK) : []))
    .join(" · ");
}

/** @type {(seat: number) => DOMPoint | undefined} The middle of a seat on the screen. */
export const placeOfSeat = (seat) => list.children[seat] && centreOf(list.children[seat]);
