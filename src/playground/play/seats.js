// Shows the players, their scores, whose turn it is, and the state of the match.

/** @import { Schemas } from "boneyard-api" */
/** @import { Scene } from "./scene.js" */
import { byId, counted, html } from "../shared/dom.js";
import { colourOf } from "../shared/trains.js";
import { GAMES, seatName, sideOf } from "./words.js";

const list = byId("seats", HTMLElement);

/** @type {(match: Schemas["Match"], before?: Schemas["Match"]) => void} `before` is the state that led to this one. */
export function showSeats({ rules, players, scores, turn, game }, before) {
  const seats = players.map(({ tileCount }, seat) => {
    const side = sideOf(rules, seat);
    const score = scores[side] ?? 0;
    const gain = score - (before?.scores[side] ?? score);
    const chip = html(
      "li",
      { style: `--seat: ${colourOf(side)}`, "aria-current": String(turn?.seat === seat) },
      html("b", {}, seatName(rules, seat)),
      html("span", { class: "tiles", role: "img", "aria-label": counted(tileCount, "tile") }, String(tileCount)),
      html("span", { class: "score" }, `${score} pts`),
    );
    if (game.markers?.includes(seat)) chip.append(html("span", { class: "flag", role: "img", "aria-label": "marker" }));
    if (gain > 0) chip.append(html("span", { class: "gain", "aria-hidden": "true" }, `+${gain}`));
    return chip;
  });
  list.replaceChildren(...seats);
  byId("play", HTMLElement).style.setProperty("--trains", String(game.rules.mexicanTrain ? rules.seats + 1 : 0));
}

/** @param {Scene} scene */
export function showFacts({ state: { match }, table }) {
  const { variant, rounds, target, draw, fives } = match.rules;
  const facts = [
    GAMES[variant],
    rounds ? `Round ${match.round} of ${rounds}` : `Round ${match.round}`,
    target ? `To ${target}` : "Lowest wins",
    draw !== "none" && `Stock ${match.stockSize}`,
    fives && `Ends ${table.count}`,
  ];
  byId("facts", HTMLElement).textContent = facts.filter(Boolean).join(" · ");
}

/** @type {(seat: number) => DOMPoint | undefined} The middle of a seat on the screen. */
export function placeOfSeat(seat) {
  const box = list.children[seat]?.getBoundingClientRect();
  return box && new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
}
