// Where things are on the screen. The board uses the screen's coordinates, so a finger's position needs no converting.

import type { components } from "boneyard";

export type Schemas = components["schemas"];
export type Point = Schemas["Point"];
export type Screen = ReturnType<typeof arrange>;

export const PLAYER = 0;
export const NAMES = ["You", "West", "North", "East"];
export const AVATAR = { width: 60, height: 76 };
export const BAR_HEIGHT = 84;
const [MARGIN, HAND_HEIGHT, WIDEST_HELD_TILE] = [8, 104, 44];
/** What a finger needs. If the hand's tiles would have less each, they take two rows. */
const LEAST_GRIP = 40;

type Size = { width: number; height: number };

/** The avatars leave room for a table on a screen of this size. A smaller window shows such a screen scaled down. */
const LEAST_SCREEN = { width: 300, height: 500 };
/** In a wide or a narrow window, the screen keeps the shape of a phone. */
const [WIDEST, NARROWEST] = [0.8, 0.35];

function fit(window: Size) {
  // A hidden window has no size.
  const scale = Math.min(1, window.width / LEAST_SCREEN.width, window.height / LEAST_SCREEN.height) || 1;
  const width = Math.max(LEAST_SCREEN.width, window.width / scale);
  const height = Math.max(LEAST_SCREEN.height, window.height / scale);
  return { width: Math.min(width, WIDEST * height), height: Math.min(height, width / NARROWEST), scale };
}

export function arrange(window: Size) {
  const { width, height, scale } = fit(window);
  const area = { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - HAND_HEIGHT - BAR_HEIGHT - MARGIN };
  const [left, top] = [area.x + AVATAR.width / 2, area.y + AVATAR.height / 2];
  const own = { x: left, y: height - BAR_HEIGHT / 2 };
  const others = [
    { x: left, y: area.height / 2 },
    { x: width / 2, y: top },
    { x: width - left, y: area.height / 2 },
  ];
  const keepOut = others.map(({ x, y }) => ({ x: x - AVATAR.width / 2, y: y - AVATAR.height / 2, ...AVATAR }));
  return {
    size: { width, height },
    scale,
    board: { ...area, keepOut, axis: "vertical" as const },
    /** How far a point is below the table, toward the hand. */
    belowTable: ({ y }: Point) => y - area.y - area.height,
    /** Before a zoom, a target may lie beyond the table. Its ghost is drawn at this point, where it can be seen. */
    nearestOnTable: ({ x, y }: Point): Point => ({
      x: Math.max(area.x, Math.min(x, area.x + area.width)),
      y: Math.max(area.y, Math.min(y, area.y + area.height)),
    }),
    seatAt: (seat: number): Point => others[seat - 1] ?? own,
    /** The place and the width of one of so many tiles in the hand, and the cell around it that takes a finger. */
    slot(index: number, count: number) {
      const rows = area.width / count < LEAST_GRIP ? 2 : 1;
      const columns = Math.ceil(count / rows);
      const cell = { width: Math.min(WIDEST_HELD_TILE + 6, area.width / columns), height: HAND_HEIGHT / rows };
      const x = width / 2 + ((index % columns) - (columns - 1) / 2) * cell.width;
      const y = area.y + area.height + (Math.floor(index / columns) + 0.5) * cell.height;
      return { x, y, width: Math.min(cell.width - 6, cell.height / 2 - 2), cell };
    },
  };
}

export const nameOf = ({ left, right }: Schemas["Tile"]) => `${left}-${right}`;
