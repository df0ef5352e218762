// The one screen.

import { Canvas, Circle, Group } from "@shopify/react-native-skia";
import { choiceForDrop, type Boneyard } from "boneyard";
import { useState } from "react";
import { Pressable, StyleSheet, View } from "react-native";
import { useSharedValue } from "react-native-reanimated";
import { Button, Unit } from "./Controls";
import { Face, GlidingTile, Rim, transformOf } from "./Domino";
import { Handle, HeldTile } from "./Hand";
import { Avatar, News } from "./People";
import { Quitting, Result } from "./Result";
import { BAR_HEIGHT, BUTTON_HEIGHT, nameOf, PLAYER, type Point, type Schemas, type Screen } from "./screen";
import type { Stored } from "./storage";
import { useMatch } from "./useMatch";

const BUTTONS: Record<string, string> = { draw: "Draw", pass: "Pass" };

/** Where a choice would put its tile. If others must jump to make room, there is only a point. */
function Ghost({ choice: { action, target, pose }, width }: { choice: Schemas["Choice"]; width: number }) {
  return pose && action.tile ? (
    <Group transform={transformOf({ ...pose, ...target, width })}>
      <Group opacity={0.4}>
        <Face tile={action.tile} />
      </Group>
      <Rim colour="#6ee7ff" />
    </Group>
  ) : (
    <Circle c={target} r={width / 2} color="#6ee7ff99" />
  );
}

export function Table({ engine, stored, screen }: { engine: Boneyard; stored: Stored; screen: Screen }) {
  const { local, state, view } = useMatch(engine, screen.board, stored);
  const [lifted, setLifted] = useState<number>();
  const [lastDrop, setLastDrop] = useState(screen.seatAt(PLAYER));
  const [card, setCard] = useState<"result" | "quitting" | "none">("result");
  const drag = useSharedValue({ index: 0, x: 0, y: 0 });

  const [{ plays, tileSize }, { unit }] = [view.table.game, screen];
  const grip = unit * BUTTON_HEIGHT;
  const choicesFor = (index?: number) => view.choices.filter(({ action }) => action.handIndex === index);
  const hand = (state.secret.hands[PLAYER] ?? []).map((tile, index, { length }) => {
    const [slot, isPlayable] = [screen.slot(index, length), choicesFor(index).length > 0];
    return { tile, index, slot, drag, isPlayable, isLifted: index === lifted };
  });

  const offered = (lifted === undefined ? [] : choicesFor(lifted)).map((choice) => {
    return { ...choice, target: choice.target && screen.nearestOnTable(choice.target) };
  });

  function play(action: Schemas["Action"], from: Point) {
    setLifted(undefined);
    setLastDrop(from);
    local.act(action);
  }

  function tap(index: number) {
    const [only, ...others] = choicesFor(index);
    if (only && others.length === 0) play(only.action, screen.slot(index, hand.length));
    else setLifted(only && index !== lifted ? index : undefined);
  }

  function drop(index: number, point?: Point): boolean {
    const choice = point && choiceForDrop(view, index, point);
    // A tile that is let go over the hand is not played, unless a ghost reaches there.
    const isPlayed = point && choice && screen.belowTable(point) < (choice.zoom ? grip / 2 : 0);
    if (isPlayed) play(choice.action, point);
    else setLifted(undefined);
    return Boolean(isPlayed);
  }

  function restart() {
    setLifted(undefined);
    setCard("result");
    local.restart();
  }

  return (
    <Unit value={unit}>
      <View style={screen.size}>
        {state.match.players.map((_, seat) => (
          <Avatar key={seat} seat={seat} at={screen.seatAt(seat)} match={state.match} />
        ))}
        <Canvas style={styles.fill}>
          {plays.map(({ seat = PLAYER, pose: { x, y, rotation }, ...tile }, index) => (
            <GlidingTile
              key={nameOf(tile)}
              tile={tile}
              from={seat === PLAYER ? lastDrop : screen.seatAt(seat)}
              place={{ x, y, rotation, width: tileSize.width }}
              isLatest={index === plays.length - 1}
            />
          ))}
          {hand.map((held) => (
            <HeldTile key={nameOf(held.tile)} {...held} tableWidth={tileSize.width} />
          ))}
          {/* The ghosts come last, so that a dragged tile does not hide them. */}
          {offered.map((choice, index) => (
            <Ghost key={index} choice={choice} width={tileSize.width} />
          ))}
        </Canvas>
        {hand.map((held) => (
          <Handle
            key={nameOf(held.tile)}
            {...held}
            onTap={() => tap(held.index)}
            onLift={() => setLifted(held.index)}
            onDrop={(point) => drop(held.index, point)}
          />
        ))}
        {offered.map(({ action, target = lastDrop }) => (
          <Pressable
            key={action.end ?? "opening"}
            aria-label={action.end ? `Play on the ${action.end} end` : "Play on the centre"}
            style={[styles.placed, { left: target.x - grip / 2, top: target.y - grip / 2, width: grip, height: grip }]}
            onPress={() => play(action, screen.seatAt(PLAYER))}
          />
        ))}
        <View style={[styles.placed, { left: screen.quit.x, top: screen.quit.y, width: screen.quit.width }]}>
          <Button title="Quit" onPress={() => setCard("quitting")} isQuiet />
        </View>
        <View style={[styles.placed, styles.bar, { left: 84 * unit, right: 12 * unit, height: BAR_HEIGHT * unit }]}>
          <View style={styles.fill}>
            <News state={state} choices={view.choices} hasChosen={offered.length > 1} />
          </View>
          {choicesFor(undefined).map(({ action }) => (
            <Button key={action.type} title={BUTTONS[action.type] ?? action.type} onPress={() => local.act(action)} />
          ))}
          {card === "none" && <Button title="Result" onPress={() => setCard("result")} />}
        </View>
        {card === "result" && <Result state={state} onDeal={local.deal} onPutAside={() => setCard("none")} />}
        {card === "quitting" && <Quitting onQuit={restart} onStay={() => setCard("result")} />}
      </View>
    </Unit>
  );
}

const styles = StyleSheet.create({
  fill: { flex: 1 },
  placed: { position: "absolute" },
  bar: { bottom: 0, flexDirection: "row", alignItems: "center" },
});
