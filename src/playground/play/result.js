// The card that shows how a round ended, with the hands face up.

/** @import { Schemas } from "boneyard-api" */
import { byId, counted, html } from "../shared/dom.js";
import { nameOf, pictureOf } from "../shared/tile.js";
import { colourOf } from "../shared/trains.js";
import { describeResult, seatName, sideOf } from "./words.js";

const card = byId("result", HTMLDetailsElement);

/** @param {Schemas["Match"]} match */
export function showResult(match) {
  const { rules, result } = match;
  if (card.hidden) card.open = true;
  card.hidden = !result;
  if (!result) return;
  const { headline, cause } = describeResult(match, result);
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
  card.replaceChildren(html("summary", {}, headline), html("p", {}, cause), html("table", {}, ...rows));
}
