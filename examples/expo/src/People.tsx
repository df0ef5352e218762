// The avatars with their scores, and the words for what just happened.

import { useContext } from "react";
import { StyleSheet, View } from "react-native";
import Animated, { FadeInDown, ZoomIn } from "react-native-reanimated";
import { Unit, Words } from "./Controls";
import { AVATAR, GOLD, NAMES, nameOf, type Point, type Schemas } from "./screen";

const COLOURS = ["#2f5fc0", "#b0462d", "#8a4fbf", "#8a5f0b"];

export function Avatar({ seat, at, match }: { seat: number; at: Point; match: Schemas["Match"] }) {
  const unit = useContext(Unit);
  const [width, height, side] = [unit * AVATAR.width, unit * AVATAR.height, unit * 46];
  const rim = {
    borderRadius: side / 2,
    borderWidth: 3 * unit,
    borderColor: match.turn?.seat === seat ? GOLD : "#0000",
  };
  return (
    <View style={[styles.avatar, { left: at.x - width / 2, top: at.y - height / 2, width, height }]}>
      <View style={[styles.portrait, rim, { width: side, height: side, backgroundColor: COLOURS[seat] }]}>
        <Words size={12} style={styles.white}>
          {NAMES[seat]}
        </Words>
      </View>
      {[`Tiles ${match.players[seat]?.tileCount}`, `Score ${match.scores[seat]}`].map((fact) => (
        <Animated.Text key={fact} entering={ZoomIn} style={[styles.white, { fontSize: 12 * unit }]}>
          {fact}
        </Animated.Text>
      ))}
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
      <Animated.View key={events.length} entering={FadeInDown}>
        <Words style={styles.white}>{events.map(describe).filter(Boolean).pop()}</Words>
      </Animated.View>
      <Words style={styles.prompt}>{prompt(choices, hasChosen)}</Words>
      <Words size={12} style={styles.white}>
        {match.stockSize} in the stock
      </Words>
    </>
  );
}

const styles = StyleSheet.create({
  avatar: { position: "absolute", alignItems: "center" },
  portrait: { alignItems: "center", justifyContent: "center" },
  white: { color: "white" },
  prompt: { color: GOLD, fontWeight: "bold" },
});
