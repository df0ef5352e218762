// A tile in Skia, and how one glides to its place.

import { Circle, Group, Rect, RoundedRect } from "@shopify/react-native-skia";
import { useEffect } from "react";
import { useDerivedValue, useSharedValue, withTiming } from "react-native-reanimated";
import { GOLD, type Point, type Schemas } from "./screen";

/** For each number, its pips on a grid of three by three. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];

export type Place = Point & { rotation: number; width: number };

/** A tile of width 1 around the origin, with its left half on the left, as a rotation of 0 has it. */
export function Face({ tile }: { tile: Schemas["Tile"] }) {
  const pips = (count: number, centre: number) =>
    PIPS[count]?.map((cell) => (
      <Circle key={cell} cx={centre + ((cell % 3) - 1) / 4} cy={(Math.floor(cell / 3) - 1) / 4} r={0.09} color="#222" />
    ));
  return (
    <Group>
      <RoundedRect x={-1} y={-0.5} width={2} height={1} r={0.14} color="#fbf6e9" />
      <Rect x={-0.02} y={-0.4} width={0.04} height={0.8} color="#999" />
      <Group>{pips(tile.left, -0.5)}</Group>
      <Group>{pips(tile.right, 0.5)}</Group>
    </Group>
  );
}

/** A line around such a tile, which marks it. */
export const Rim = ({ colour = GOLD }: { colour?: string }) => (
  <RoundedRect
    x={-1.06}
    y={-0.56}
    width={2.12}
    height={1.12}
    r={0.2}
    color={colour}
    style="stroke"
    strokeWidth={0.12}
  />
);

export function transformOf({ x, y, rotation, width }: Place) {
  "worklet";
  return [{ translateX: x }, { translateY: y }, { rotate: (rotation * Math.PI) / 180 }, { scale: width }];
}

type Gliding = { tile: Schemas["Tile"]; from: Point; place: Place; isLatest: boolean };

/** It sets off `from` a point, and follows `place` if the engine has to shift it. */
export function GlidingTile({ tile, from, place, isLatest }: Gliding) {
  // Every member of this is animated, so it must have just those of `place`.
  const now = useSharedValue<Place>({ ...place, x: from.x, y: from.y });
  useEffect(() => now.set(withTiming(place)), [place.x, place.y, place.rotation, place.width]);
  return (
    <Group transform={useDerivedValue(() => transformOf(now.get()))}>
      {isLatest && <Rim />}
      <Face tile={tile} />
    </Group>
  );
}
