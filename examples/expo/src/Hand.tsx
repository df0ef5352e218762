// A held tile has two parts: a picture in the canvas, and a handle over it that takes the finger.

import { Group } from "@shopify/react-native-skia";
import { View } from "react-native";
import { Gesture, GestureDetector } from "react-native-gesture-handler";
import { useDerivedValue, withSpring, type SharedValue } from "react-native-reanimated";
import { scheduleOnRN } from "react-native-worklets";
import { Face, transformOf } from "./Domino";
import type { Point, Schemas, Screen } from "./screen";

/** Which tile of the hand was last lifted, and how far it is from its slot. */
export type Drag = SharedValue<Point & { index: number }>;
type Held = { tile: Schemas["Tile"]; index: number; slot: ReturnType<Screen["slot"]>; drag: Drag; isPlayable: boolean };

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

type Listeners = {
  onTap(): void;
  onLift(): void;
  /** Says whether the tile was played. A drag that was cancelled has no point. */
  onDrop(point?: Point): boolean;
};

export function Handle({ tile, index, slot, drag, isPlayable, onTap, onLift, onDrop }: Held & Listeners) {
  function release(point?: Point) {
    const home = { index, x: 0, y: 0 };
    drag.set(onDrop(point) ? home : withSpring(home));
  }
  const tap = Gesture.Tap().onEnd((_, isComplete) => isComplete && scheduleOnRN(onTap));
  const pan = Gesture.Pan()
    .onStart(() => scheduleOnRN(onLift))
    .onUpdate((event) => drag.set({ index, x: event.translationX, y: event.translationY }))
    .onEnd(({ translationX, translationY }, isComplete) => {
      scheduleOnRN(release, isComplete ? { x: slot.x + translationX, y: slot.y + translationY } : undefined);
    });
  const box = { left: slot.x - slot.cell.width / 2, top: slot.y - slot.cell.height / 2, ...slot.cell };
  return (
    <GestureDetector gesture={Gesture.Race(pan, tap)}>
      <View
        aria-label={`Tile ${tile.left}-${tile.right}${isPlayable ? ", playable" : ""}`}
        style={{ position: "absolute", ...box }}
      />
    </GestureDetector>
  );
}
