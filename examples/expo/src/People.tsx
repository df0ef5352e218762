// The avatars with their scores, and the words for what just happened.

import { StyleSheet, Text, View } from "react-native";
import Animated, { FadeInDown, ZoomIn } from "react-native-reanimated";
import { AVATAR, NAMES, type Point, type Schemas } from "./screen";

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

function describe(event: Schemas["Event"], match: Schemas["Match"]): string | undefined {
  const who = NAMES[event.seat ?? event.side ?? -1];
  const winner = NAMES[match.result?.winnerSide ?? -1];
  const ending = match.result?.reason === "blocked" ? "Nobody can play" : `${winner} went out`;
  const sentences: Partial<Record<Schemas["EventType"], string>> = {
    deal: `Round ${event.round}`,
    play: `${who} played ${event.tile?.left}-${event.tile?.right}`,
    draw: `${who} drew a tile`,
    pass: `${who} passed`,
    round_over: `${ending}${winner ? "" : ", and it is a tie"}`,
    score: `${who} scored ${event.points}`,
    match_over: `${match.winners?.map((side) => NAMES[side]).join(" and ")} won the match`,
  };
  return sentences[event.type];
}

export function News({ state: { events, match } }: { state: Schemas["MatchAnswer"] }) {
  return events.map((event, index) => (
    <Animated.Text key={index} entering={FadeInDown.delay(300 * index)} style={styles.news}>
      {describe(event, match)}
    </Animated.Text>
  ));
}

const styles = StyleSheet.create({
  avatar: { position: "absolute", alignItems: "center", ...AVATAR },
  portrait: { width: 46, height: 46, borderRadius: 23, borderWidth: 3, alignItems: "center", justifyContent: "center" },
  small: { color: "white", fontSize: 12 },
  news: { color: "white", fontSize: 15 },
});
