// The one screen.

import { Canvas, Circle, Group } from "@shopify/react-native-skia";
import { choiceForDrop, type Boneyard } from "boneyard";
import { useState } from "react";
import { Button, StyleSheet, View } from "react-native";
import { useSharedValue } from "react-native-reanimated";
import { Face, GlidingTile, transformOf } from "./Domino";
import { Handle, HeldTile } from "./Hand";
import { Avatar, News } from "./People";
import { BAR_HEIGHT, PLAYER, type Point, type Schemas, type Screen } from "./screen";
import { useMatch } from "./useMatch";

const nameOf = ({ left, right }: Schemas["Tile"]) => `${left}-${right}`;

/** Where a choice would put its tile. If others must move to make room, there is only a point. */
function Ghost({ choice: { action, target, pose }, width }: { choice: Schemas["Choice"]; width: number }) {
  return pose && action.tile ? (
    <Group transform={transformOf({ ...pose, width })} opacity={0.4}>
      <Face tile={action.tile} />
    </Group>
  ) : (
    <Circle c={target} r={width / 2} color="#ffffff66" />
  );
}

export function Table({ engine, screen }: { engine: Boneyard; screen: Screen }) {
  const { state, view, step, act, dealAgain } = useMatch(engine, screen.board);
  const [lifted, setLifted] = useState<number>();
  const [lastDrop, setLastDrop] = useState(screen.seatAt(PLAYER));
  const drag = useSharedValue({ index: 0, x: 0, y: 0 });

  const { plays, tileSize } = view.table.game;
  const choicesFor = (index?: number) => view.choices.filter(({ action }) => action.handIndex === index);
  const hand = (state.secret.hands[PLAYER] ?? []).map((tile, index, { length }) => {
    return { tile, index, slot: screen.slot(index, length), drag, isPlayable: choicesFor(index).length > 0 };
  });

  function drop(index: number, point: Point): boolean {
    const choice = choiceForDrop(view, index, point);
    setLifted(undefined);
    setLastDrop(point);
    if (choice) act(choice.action);
    return choice !== undefined;
  }

  return (
    <View style={StyleSheet.absoluteFill}>
      {state.match.players.map((_, seat) => (
        <Avatar key={seat} seat={seat} at={screen.seatAt(seat)} match={state.match} />
      ))}
      <Canvas style={styles.canvas}>
        {plays.map(({ seat = PLAYER, pose: { x, y, rotation }, ...tile }) => {
          const from = seat === PLAYER ? lastDrop : screen.seatAt(seat);
          return (
            <GlidingTile key={nameOf(tile)} tile={tile} from={from} place={{ x, y, rotation, width: tileSize.width }} />
          );
        })}
        {lifted !== undefined &&
          choicesFor(lifted).map((choice, index) => <Ghost key={index} choice={choice} width={tileSize.width} />)}
        {hand.map((held) => (
          <HeldTile key={nameOf(held.tile)} {...held} />
        ))}
      </Canvas>
      {hand.map((held) => (
        <Handle
          key={nameOf(held.tile)}
          {...held}
          onLift={() => setLifted(held.index)}
          onDrop={(point) => drop(held.index, point)}
        />
      ))}
      <View style={styles.bar}>
        <View key={step} style={styles.news}>
          <News state={state} />
        </View>
        {choicesFor(undefined).map(({ action }) => (
          <Button key={action.type} title={action.type} onPress={() => act(action)} />
        ))}
        {!state.match.turn && <Button title="Deal" onPress={dealAgain} />}
      </View>
    </View>
  );
}

const styles = StyleSheet.create({
  canvas: { flex: 1 },
  bar: {
    position: "absolute",
    left: 84,
    right: 12,
    bottom: 0,
    height: BAR_HEIGHT,
    flexDirection: "row",
    alignItems: "center",
  },
  news: { flex: 1 },
});
