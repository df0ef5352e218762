// The cards: the result of a round, and the question before a match is given up.

import { useContext } from "react";
import { View } from "react-native";
import { Button, Card, Row, Unit, Words } from "./Controls";
import { NAMES, nameOf, PLAYER, type Schemas } from "./screen";

const describe = ({ kind, seat }: Schemas["Line"]) =>
  seat === PLAYER ? "Your pips" : kind === "pips" ? `Pips of ${NAMES[seat ?? -1]}` : kind.replaceAll("_", " ");

type Props = { state: Schemas["MatchAnswer"]; onDeal(): void; onPutAside(): void };

export function Result({ state: { match, events }, onDeal, onPutAside }: Props) {
  const [{ result, rules, scores, winners }, unit] = [match, useContext(Unit)];
  if (!result) return null;
  const [winner, points] = [NAMES[result.winnerSide ?? -1], result.points[result.winnerSide ?? -1]];
  const ending = result.reason === "blocked" ? "Nobody can play, so the fewest pips win" : `${winner} went out`;
  const account = events.find(({ type }) => type === "round_over")?.account ?? [];
  return (
    <Card label="Result" title={winners ? `${NAMES[winners[0] ?? -1]} won the match` : ending}>
      {NAMES.map((name, seat) => (
        <Row key={name}>
          <Words style={{ width: 54 * unit, fontWeight: "bold" }}>{name}</Words>
          <Words style={{ flex: 1 }}>{result.hands[seat]?.map(nameOf).join(", ")}</Words>
          <Words>{result.pips[seat]} pips</Words>
        </Row>
      ))}
      <View>
        <Words>{winner ? `${winner} scored ${points}:` : "It is a tie, so nobody scores."}</Words>
        {account.map((line, index) => (
          <Row key={index}>
            <Words>{describe(line)}</Words>
            <Words>{line.points > 0 ? `+${line.points}` : line.points}</Words>
          </Row>
        ))}
      </View>
      <Words>
        {NAMES.map((name, seat) => `${name} ${scores[seat]}`).join(", ")}. The first to {rules.target} wins.
      </Words>
      <Row>
        <Button title="See the table" onPress={onPutAside} isQuiet />
        <Button title={winners ? "New match" : "Next round"} onPress={onDeal} />
      </Row>
    </Card>
  );
}

export function Quitting({ onQuit, onStay }: { onQuit(): void; onStay(): void }) {
  return (
    <Card label="Quit" title="Give this match up?">
      <Words>Its scores are lost, and a new match is dealt.</Words>
      <Row>
        <Button title="Give up" onPress={onQuit} isQuiet />
        <Button title="Play on" onPress={onStay} />
      </Row>
    </Card>
  );
}
