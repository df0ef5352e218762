// The card at the end of a round. Its button is far from Draw, so that one tap too many cannot dismiss it.

import { Button, StyleSheet, Text, View } from "react-native";
import { NAMES, nameOf, PLAYER, type Schemas } from "./screen";

const describe = ({ kind, seat }: Schemas["Line"]) =>
  seat === PLAYER ? "Your pips" : kind === "pips" ? `Pips of ${NAMES[seat ?? -1]}` : kind.replaceAll("_", " ");

export function Result({
  match: { result, rules, scores, winners },
  over,
  onDeal,
}: {
  match: Schemas["Match"];
  /** The event that ended the round. */
  over?: Schemas["Event"];
  onDeal(): void;
}) {
  if (!result) return null;
  const [winner, points] = [NAMES[result.winnerSide ?? -1], result.points[result.winnerSide ?? -1]];
  const ending = result.reason === "blocked" ? "Nobody can play, so the fewest pips win" : `${winner} went out`;
  return (
    <View style={styles.card} aria-label="Result">
      <Text style={styles.title}>{winners ? `${NAMES[winners[0] ?? -1]} won the match` : ending}</Text>
      {NAMES.map((name, seat) => (
        <View key={name} style={styles.row}>
          <Text style={styles.name}>{name}</Text>
          <Text style={styles.tiles}>{result.hands[seat]?.map(nameOf).join(", ")}</Text>
          <Text>{result.pips[seat]} pips</Text>
        </View>
      ))}
      <View>
        <Text>{winner ? `${winner} scored ${points}:` : "It is a tie, so nobody scores."}</Text>
        {over?.account?.map((line, index) => (
          <View key={index} style={styles.row}>
            <Text style={styles.tiles}>{describe(line)}</Text>
            <Text>{line.points > 0 ? `+${line.points}` : line.points}</Text>
          </View>
        ))}
      </View>
      <Text>
        {NAMES.map((name, seat) => `${name} ${scores[seat]}`).join(", ")}. The first to {rules.target} wins.
      </Text>
      <Button title={winners ? "New match" : "Next round"} onPress={onDeal} />
    </View>
  );
}

const styles = StyleSheet.create({
  card: {
    position: "absolute",
    top: 96,
    alignSelf: "center",
    width: 280,
    gap: 8,
    padding: 14,
    borderRadius: 12,
    backgroundColor: "#fbf6e9",
  },
  title: { fontSize: 18, fontWeight: "bold" },
  row: { flexDirection: "row", gap: 8 },
  name: { width: 54, fontWeight: "bold" },
  tiles: { flex: 1 },
});
