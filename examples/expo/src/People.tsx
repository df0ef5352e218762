// The avatars with their scores, and the words for what just happened.

import { StyleSheet, Text, View } from "react-native";
import Animated, { FadeInDown, ZoomIn } from "react-native-reanimated";
import { AVATAR, NAMES, nameOf, type Point, type Schemas } from "./screen";

const COLOURS = ["#3b6fd4", "#c2543a", "#8a4fbf", "#b07a12"];

export function Avatar({ seat, at, match }: { seat: number; at: Point; match: Schemas["Match"] }) {
  const borderColor = match.turn?.seat === seat ? "#ffd84d" : "transparent";
  const [score, tiles] = [match.scores[seat], match.players[seat]?.tileCount];
  return (
    <View style={[styles.avatar, { left: at.x - AVATAR.width / 2, top: at.y - AVATAR.height / 2 }]}>
      <View style={[styles.portrait, { backgroundColor: COLOURS[seat], borderColor }]}>
        <Text style={styles.small}>{NAMES[seat]}</Text>
      </View>
      <Animated.Text key={`tiles ${tiles}`} entering={ZoomIn} style={styles.small}>
        {tiles} in hand
      </Animated.Text>
      <Animated.Text key={`score ${score}`} entering={ZoomIn} style={styles.small}>
        Score {score}
      </Animated.Text>
    </View>
  );
}

function describe({ type, round, seat, tile }: Schemas["Event"]): string | undefined {
  const who = NAMES[seat ?? -1];
  const sentences: Record<string, string> = {
    deal: `Round ${round}`,
    play: `${who} played ${tile && nameOf(tile)}`,
    draw: `${who} drew a tile`,
    pass: `${who} passed`,
  };
  return sentences[type];
}

/** What the player should do now, if anything. */
function prompt([first]: Schemas["Choice"][], hasChosen: boolean): string {
  if (!first) return "";
  if (!first.target) return "Your turn. No tile fits.";
  return hasChosen ? "Tap the place for it." : "Your turn. Tap or drag a bright tile.";
}

type News = { state: Schemas["MatchAnswer"]; choices: Schemas["Choice"][]; hasChosen: boolean };

export function News({ state: { events, match }, choices, hasChosen }: News) {
  return (
    <>
      <Animated.Text entering={FadeInDown} style={styles.news}>
        {events.map(describe).find(Boolean)}
      </Animated.Text>
      <Text style={[styles.news, styles.prompt]}>{prompt(choices, hasChosen)}</Text>
      <Text style={styles.small}>{match.stockSize} in the stock</Text>
    </>
  );
}

const styles = StyleSheet.create({
  avatar: { position: "absolute", alignItems: "center", ...AVATAR },
  portrait: { width: 46, height: 46, borderRadius: 23, borderWidth: 3, alignItems: "center", justifyContent: "center" },
  small: { color: "white", fontSize: 12 },
  news: { color: "white", fontSize: 14 },
  prompt: { color: "#ffd84d", fontWeight: "bold" },
});
