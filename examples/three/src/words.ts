// What the page says of a match.

import { PLAYER, SEATS, tileName, trainName, type Schemas } from "./seats";

export const BUTTONS: Record<string, string> = { draw: "Draw", pass: "Pass", stop: "End turn" };

function describeHint({ type, tile, end, reasons }: Schemas["Action"]): string {
  const warning = reasons?.includes("leaves_plan")
    ? " That departs from the underlined train, but is your best move."
    : "";
  return `Hint: ${tile ? `play ${tileName(tile)} on ${trainName(end)}` : BUTTONS[type]}.${warning}`;
}

export function advice(
  match: Schemas["Match"],
  { table, choices }: Schemas["ViewAnswer"],
  hint?: Schemas["Action"],
): string {
  const owed = table.ends.find((end) => end.owed);
  if (hint) return describeHint(hint);
  if (!match.turn) return "The round is over.";
  if (match.turn.seat !== PLAYER) return `${SEATS[match.turn.seat]?.name} is playing.`;
  if (owed) return `Your turn. The ${owed.pips}-${owed.pips} on ${trainName(owed.end)} must be covered.`;
  if (!choices[0]?.target) return "Your turn. No tile fits.";
  return match.turn.first
    ? "Your first turn. Lay as long a train as you can."
    : "Your turn. Click or drag a bright tile.";
}

const DEEDS: Record<string, string> = { draw: "drew", pass: "passed", marker_on: "put up a marker" };

/** What the table does not show of each seat's latest turn, such as "West drew and passed." */
export function news(events: Schemas["Event"][]): string {
  const ofSeats = events.filter(({ type }) => type === "play" || type === "stop" || type in DEEDS);
  const sentences = SEATS.map(({ name }, seat) => {
    const turn = ofSeats.slice(0, ofSeats.findLastIndex((event) => event.seat === seat) + 1);
    const deeds = turn
      .slice(turn.findLastIndex((event) => event.seat !== seat) + 1)
      .flatMap(({ type }) => DEEDS[type] ?? []);
    return deeds.length > 0 ? `${name} ${new Intl.ListFormat("en-GB").format(deeds)}.` : "";
  });
  return sentences.join(" ").trim();
}
