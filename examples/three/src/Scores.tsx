// The seats with their scores, and the result of a round.

import { SEATS, tileName, type Schemas } from "./seats";

export function Seats({ match }: { match: Schemas["Match"] }) {
  return (
    <ul className="seats">
      {SEATS.map(({ name, colour }, seat) => (
        <li key={seat} style={{ borderColor: colour }} aria-current={match.turn?.seat === seat}>
          <b>{name}</b> {match.game.markers?.includes(seat) && "▲ open"}
          <br />
          {match.players[seat]?.tileCount} tiles, {match.scores[seat]} pts
        </li>
      ))}
    </ul>
  );
}

export function Result({
  match: { result, round, rules, scores, winners },
  events,
  onDeal,
}: {
  match: Schemas["Match"];
  events: Schemas["Event"][];
  onDeal(): void;
}) {
  if (!result) return null;
  const account = events.find(({ type }) => type === "round_over")?.account ?? [];
  const linesOf = (seat: number) =>
    account.filter(({ side }) => side === seat).map(({ kind, points }) => `+${points} ${kind}`);
  const out = SEATS[result.winnerSeat ?? -1]?.name;
  return (
    <section className="result" aria-label="Result">
      <h2>
        {winners
          ? `${winners.map((seat) => SEATS[seat]?.name).join(" and ")} won the match`
          : `Round ${round} of ${rules.rounds}`}
      </h2>
      <p>
        {out ? `${out} went out.` : "Nobody can play."} Each adds the pips that are left, and the lowest total wins.
      </p>
      <table>
        <tbody>
          {SEATS.map(({ name }, seat) => (
            <tr key={seat}>
              <th>{name}</th>
              <td>{result.hands[seat]?.map(tileName).join(", ")}</td>
              <td>{(scores[seat] ?? 0) - (result.points[seat] ?? 0)}</td>
              <td style={{ whiteSpace: "nowrap" }}>{linesOf(seat).join(", ") || "+0"}</td>
              <th style={{ whiteSpace: "nowrap" }}>= {scores[seat]}</th>
            </tr>
          ))}
        </tbody>
      </table>
      <button onClick={onDeal}>{winners ? "New match" : "Next round"}</button>
    </section>
  );
}
