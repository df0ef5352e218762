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
  onDeal,
}: {
  match: Schemas["Match"];
  onDeal(): void;
}) {
  if (!result) return null;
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
              <td>+{result.points[seat]}</td>
              <th>{scores[seat]}</th>
            </tr>
          ))}
        </tbody>
      </table>
      <button onClick={onDeal}>{winners ? "New match" : "Next round"}</button>
    </section>
  );
}
