// A Mexican Train hand, and the best train that it can run from the engine.

/** @import { Schemas } from "boneyard-api" */
import { call } from "./api.js";
import { shuffledSet } from "./deck.js";
import { Status, byId } from "./dom.js";
import { HandView } from "./hand.js";

const MAX_PIP = 12;
const HAND_SIZE = 15;

/** @type {(id: string, role: string) => HandView} */
const row = (id, role) =>
  new HandView(byId(id, HTMLElement), () => Object.assign(document.createElement("div"), { role }));

const status = new Status("train-status");
const engineView = row("engine", "img");
const handView = row("train-hand", "listitem");
const engineNumber = byId("engine-number", HTMLSelectElement);

/** @type {Schemas["Tile"][]} */
let set = [];

/** @returns {{ start: number, hand: Schemas["Tile"][] }} */
function dealt() {
  const start = Number(engineNumber.value);
  return { start, hand: set.filter(({ left, right }) => left !== start || right !== start).slice(0, HAND_SIZE) };
}

function showHand() {
  const { start, hand } = dealt();
  engineView.show([{ left: start, right: start }], 0, () => false);
  handView.show(hand, 0, () => false);
  status.say(`How long a train can you run from the ${start}? Hint shows the best.`);
}

function deal() {
  set = shuffledSet(MAX_PIP);
  showHand();
}

async function showBestTrain() {
  const { start, hand } = dealt();
  const best = await call("train", {
    start,
    objective: byId("objective", HTMLSelectElement).value === "pips" ? "pips" : "length",
    allowEndingDouble: byId("ending-double", HTMLInputElement).checked,
    hand,
  });
  handView.show(best.hand, best.length, (index) => index >= best.length);
  const found = `Best train: ${best.length} of ${hand.length} tiles, ${best.pips} pips, with ${best.pipsLeft} left in the hand.`;
  status.say(best.length > 0 ? found : `No train in this hand starts on ${start}.`);
}

export function startTrainPage() {
  for (let pips = MAX_PIP; pips >= 0; pips--) engineNumber.add(new Option(String(pips)));
  byId("train-settings", HTMLElement).addEventListener("change", () => void status.run(showHand));
  byId("deal-train", HTMLElement).addEventListener("click", () => void status.run(deal));
  byId("best-train", HTMLElement).addEventListener("click", () => void status.run(showBestTrain));
  deal();
}
