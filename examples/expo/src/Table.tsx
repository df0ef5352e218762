// The one screen.

import { Canvas, Circle, Group } from "@shopify/react-native-skia";
import { choiceForDrop, type Boneyard } from "boneyard";
import { useState } from "react";
import { Button, Pressable, StyleSheet, View } from "react-native";
import { useSharedValue } from "react-native-reanimated";
import { Face, GlidingTile, transformOf } from "./Domino";
import { Handle, HeldTile } from "./Hand";
import { Avatar, News } from "./People";
import { Result } from "./Result";
import { BAR_HEIGHT, nameOf, PLAYER, type Point, type Schemas, type Screen } from "./screen";
import type { Stored } from "./storage";
import { useMatch } from "./useMatch";

/** The side of the square that takes a tap on a ghost. */
const GHOST_GRIP = 44;

/** Where a choice would put its tile. If others must jump to make room, there is only a point. */
function Ghost({ choice: { action, target, pose }, width }: { choice: Schemas["Choice"]; width: number }) {
  return pose && action.tile ? (
    <Group transform={transformOf({ ...pose, ...target, width })} opacity={0.4}>
      <Face tile={action.tile} />
    </Group>
  ) : (
    <Circle c={target} r={width / 2} color="#ffffff66" />
  );
}

export function Table({ engine, stored, screen }: { engine: Boneyard; stored: Stored; screen: Screen }) {
  const { state, view, step, act, dealAgain } = useMatch(engine, screen.board, stored);
  const [lifted, setLifted] = useState<number>();
  const [lastDrop, setLastDrop] = useState(screen.seatAt(PLAYER));
  const drag = useSharedValue({ index: 0, x: 0, y: 0 });

  const { plays, tileSize } = view.table.game;
  const choicesFor = (index?: number) => view.choices.filter(({ action }) => action.handIndex === index);
  const hand = (state.secret.hands[PLAYER] ?? []).map((tile, index, { length }) => {
    return { tile, index, slot: screen.slot(index, length), drag, isPlayable: choicesFor(index).length > 0 };
  });

  const offered = (lifted === undefined ? [] : choicesFor(lifted)).map((choice) => {
    return { ...choice, target: choice.target && screen.nearestOnTable(choice.target) };
  });

  function play(action: Schemas["Action"], from: Point) {
    setLifted(undefined);
    setLastDrop(from);
    act(action);
  }

  function tap(index: number) {
    const [only, ...others] = choicesFor(index);
    if (only && others.length === 0) play(only.action, screen.slot(index, hand.length));
    else setLifted(only && index !== lifted ? index : undefined);
  }

  function drop(index: number, point?: Point): boolean {
    const choice = point && choiceForDrop(view, index, point);
    // A tile that is let go over the hand is not played, unless a ghost reaches there.
    const isPlayed = point && choice && screen.belowTable(point) < (choice.zoom ? GHOST_GRIP / 2 : 0);
    if (isPlayed) play(choice.action, point);
    else setLifted(undefined);
    return Boolean(isPlayed);
  }

  return (
    <View style={{ ...screen.size, transform: [{ scale: screen.scale }] }}>
      {state.match.players.map((_, seat) => (
        <Avatar key={seat} seat={seat} at={screen.seatAt(seat)} match={state.match} />
      ))}
      <Canvas style={styles.canvas}>
        {plays.map(({ seat = PLAYER, pose: { x, y, rotation }, ...tile }, index) => {
          const from = seat === PLAYER ? lastDrop : screen.seatAt(seat);
          return (
            <GlidingTile
              key={nameOf(tile)}
              tile={tile}
              from={from}
              place={{ x, y, rotation, width: tileSize.width }}
              isLatest={index === plays.length - 1}
            />
          );
        })}
        {offered.map((choice, index) => (
          <Ghost key={index} choice={choice} width={tileSize.width} />
        ))}
        {hand.map((held) => (
          <HeldTile key={nameOf(held.tile)} {...held} />
        ))}
      </Canvas>
      {hand.map((held) => (
        <Handle
          key={nameOf(held.tile)}
          {...held}
          scale={screen.scale}
          onTap={() => tap(held.index)}
          onLift={() => setLifted(held.index)}
          onDrop={(point) => drop(held.index, point)}
        />
      ))}
      {offered.map(({ action, target = lastDrop }) => (
        <Pressable
          key={action.end}
          aria-label={`Play on the ${action.end} end`}
          style={[styles.ghost, { left: target.x - GHOST_GRIP / 2, top: target.y - GHOST_GRIP / 2 }]}
          onPress={() => play(action, screen.seatAt(PLAYER))}
        />
      ))}
      <View style={styles.bar}>
        <View key={step} style={styles.news}>
          <News state={state} choices={view.choices} hasChosen={offered.length > 1} />
        </View>
        {choicesFor(undefined).map(({ action }) => (
          <Button key={action.type} title={action.type} onPress={() => act(action)} />
        ))}
      </View>
      <Result match={state.match} over={state.events.find(({ type }) => type === "round_over")} onDeal={dealAgain} />
    </View>
  );
}

const styles = StyleSheet.create({
  canvas: { flex: 1 },
  ghost: { position: "absolute", width: GHOST_GRIP, height: GHOST_GRIP },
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
