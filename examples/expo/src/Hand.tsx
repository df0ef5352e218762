// A held tile has two parts: a picture in the canvas, and a handle over it that takes the finger.

import { Group } from "@shopify/react-native-skia";
import { View } from "react-native";
import { Gesture, GestureDetector } from "react-native-gesture-handler";
import { useDerivedValue, useSharedValue, withSpring, type SharedValue } from "react-native-reanimated";
import { scheduleOnRN } from "react-native-worklets";
import { Face, Rim, transformOf } from "./Domino";
import type { Point, Schemas, Screen } from "./screen";

/** Which tile of the hand was last lifted, and how far it is from its slot. */
export type Drag = SharedValue<Point & { index: number }>;
type Held = {
  tile: Schemas["Tile"];
  index: number;
  slot: ReturnType<Screen["slot"]>;
  drag: Drag;
  isPlayable: boolean;
  isLifted: boolean;
};

/** A tile that is dragged takes the `tableWidth`, so that it is no larger than its ghost. */
export function HeldTile({ tile, index, slot, drag, isPlayable, isLifted, tableWidth }: Held & { tableWidth: number }) {
  const transform = useDerivedValue(() => {
    const { x, y } = drag.get().index === index ? drag.get() : { x: 0, y: 0 };
    const width = slot.width + (tableWidth - slot.width) * Math.min(1, Math.abs(y) / slot.cell.height);
    return transformOf({ x: slot.x + x, y: slot.y + y, rotation: 90, width });
  });
  return (
    <Group transform={transform} opacity={isPlayable ? 1 : 0.55}>
      {isLifted && <Rim />}
      <Face tile={tile} />
    </Group>
  );
}

type Grip = {
  onTap(): void;
  onLift(): void;
  /** Says whether the tile was played. A drag that was cancelled has no point. */
  onDrop(point?: Point): boolean;
};

export function Handle({ tile, index, slot, drag, isPlayable, isLifted, onTap, onLift, onDrop }: Held & Grip) {
  const start = useSharedValue({ x: 0, y: 0 });
  // A gesture's own translation leaves out the way that the finger went before it became a drag.
  function shiftOf({ absoluteX, absoluteY }: { absoluteX: number; absoluteY: number }): Point {
    "worklet";
    return { x: absoluteX - start.get().x, y: absoluteY - start.get().y };
  }
  function release(point?: Point) {
    const home = { index, x: 0, y: 0 };
    drag.set(onDrop(point) ? home : withSpring(home));
  }
  const tap = Gesture.Tap().onEnd((_, isComplete) => isComplete && scheduleOnRN(onTap));
  const pan = Gesture.Pan()
    .onBegin(({ absoluteX, absoluteY }) => start.set({ x: absoluteX, y: absoluteY }))
    .onStart(() => scheduleOnRN(onLift))
    .onUpdate((event) => drag.set({ index, ...shiftOf(event) }))
    .onEnd((event, isComplete) => {
      const { x, y } = shiftOf(event);
      scheduleOnRN(release, isComplete ? { x: slot.x + x, y: slot.y + y } : undefined);
    });
  const box = { left: slot.x - slot.cell.width / 2, top: slot.y - slot.cell.height / 2, ...slot.cell };
  return (
    <GestureDetector gesture={Gesture.Race(pan, tap)}>
      <View
        aria-label={`Tile ${tile.left}-${tile.right}${isLifted ? ", chosen" : ""}${isPlayable ? ", playable" : ""}`}
        style={{ position: "absolute", ...box }}
      />
    </GestureDetector>
  );
}
