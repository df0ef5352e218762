// The seats with their scores, and the result of a round.

import { useState } from "react";
import { colourOf, SEATS, tileName, type Schemas } from "./seats";

export function Seats({ match }: { match: Schemas["Match"] }) {
  return (
    <header>
      <p>
        Round {match.round} of {match.rules.rounds}. Stock {match.stockSize}.{" "}
        <span style={{ color: colourOf("mexican") }}>The Mexican train is yellow.</span> A cone ▲ is a marker: anybody
        may play on that train.
      </p>
      <ul className="seats">
        {SEATS.map(({ name, colour }, seat) => (
          <li key={seat} style={{ borderColor: colour }} aria-current={match.turn?.seat === seat}>
            <b>{name}</b> {match.game.markers?.includes(seat) && "▲"}{" "}
            <span>
              {match.players[seat]?.tileCount} tiles, {match.scores[seat]} pts
            </span>
          </li>
        ))}
      </ul>
    </header>
  );
}

type Props = { state: Schemas["MatchAnswer"]; result: Schemas["RoundResult"]; onDeal(): void };

export function Result({ state: { match, events }, result, onDeal }: Props) {
  const [isAside, setIsAside] = useState(false);
  const { round, rules, scores, winners } = match;
  const buttons = (
    <div className={isAside ? "choices aside" : "choices"}>
      <button className="quiet" onClick={() => setIsAside(!isAside)}>
        {isAside ? "See the result" : "See the table"}
      </button>
      <button onClick={onDeal}>{winners ? "New match" : "Next round"}</button>
    </div>
  );
  if (isAside) return buttons;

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
              <td>
                {result.hands[seat]?.map(tileName).map((tile) => (
                  <span key={tile}>{tile}</span>
                ))}
              </td>
              <td>{(scores[seat] ?? 0) - (result.points[seat] ?? 0)}</td>
              <td>{linesOf(seat).join(", ") || "+0"}</td>
              <th>= {scores[seat]}</th>
            </tr>
          ))}
        </tbody>
      </table>
      {buttons}
    </section>
  );
}
