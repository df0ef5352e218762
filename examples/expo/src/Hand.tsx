// A held tile has two parts: a picture in the canvas, and a handle over it that takes the finger.

import { Group } from "@shopify/react-native-skia";
import { View } from "react-native";
import { Gesture, GestureDetector } from "react-native-gesture-handler";
import { useDerivedValue, withSpring, type SharedValue } from "react-native-reanimated";
import { scheduleOnRN } from "react-native-worklets";
import { Face, transformOf } from "./Domino";
import type { Point, Schemas } from "./screen";

/** Which tile of the hand was last lifted, and how far it is from its slot. */
export type Drag = SharedValue<Point & { index: number }>;
type Held = { tile: Schemas["Tile"]; index: number; slot: Point & { width: number }; drag: Drag; isPlayable: boolean };

export function HeldTile({ tile, index, slot, drag, isPlayable }: Held) {
  const transform = useDerivedValue(() => {
    const { x, y } = drag.get().index === index ? drag.get() : { x: 0, y: 0 };
    return transformOf({ x: slot.x + x, y: slot.y + y, rotation: 90, width: slot.width });
  });
  return (
    <Group transform={transform} opacity={isPlayable ? 1 : 0.55}>
      <Face tile={tile} />
    </Group>
  );
}

type Listeners = { onLift(): void; /** Says whether the tile was played. */ onDrop(point: Point): boolean };

export function Handle({ tile, index, slot, drag, isPlayable, onLift, onDrop }: Held & Listeners) {
  function release({ x, y }: Point) {
    const home = { index, x: 0, y: 0 };
    drag.set(onDrop({ x: slot.x + x, y: slot.y + y }) ? home : withSpring(home));
  }
  const pan = Gesture.Pan()
    .onStart(() => scheduleOnRN(onLift))
    .onUpdate((event) => drag.set({ index, x: event.translationX, y: event.translationY }))
    .onEnd((event, isComplete) => {
      scheduleOnRN(release, isComplete ? { x: event.translationX, y: event.translationY } : { x: 0, y: 0 });
    });
  const box = { left: slot.x - slot.width / 2, top: slot.y - slot.width, width: slot.width, height: 2 * slot.width };
  return (
    <GestureDetector gesture={pan}>
      <View
        aria-label={`Tile ${tile.left}-${tile.right}${isPlayable ? ", playable" : ""}`}
        style={{ position: "absolute", ...box }}
      />
    </GestureDetector>
  );
}
