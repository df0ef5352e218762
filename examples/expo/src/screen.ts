// Where things are on the screen. The board uses the screen's coordinates, so a finger's position needs no converting.

import type { components } from "boneyard";

export type Schemas = components["schemas"];
export type Point = Schemas["Point"];
export type Screen = ReturnType<typeof arrange>;

export const PLAYER = 0;
export const NAMES = ["You", "West", "North", "East"];

// These sizes are those on a phone. On a tablet or in a tiny window, each is so many of the screen's `unit`.
export const AVATAR = { width: 60, height: 76 };
export const BAR_HEIGHT = 84;
export const BUTTON_HEIGHT = 44;
const QUIT = { width: 64, height: BUTTON_HEIGHT };
const [MARGIN, HAND_HEIGHT, WIDEST_HELD_TILE] = [8, 104, 44];
/** What a finger needs. If the hand's tiles would have less each, they take two rows. */
const LEAST_GRIP = 40;

type Size = { width: number; height: number };

/** The avatars leave room for a table on a screen of this size. */
const LEAST_SCREEN = { width: 300, height: 500 };
/** A large phone is so many times that. On anything larger, all sizes grow. */
const LARGEST_PHONE = 1.45;
/** In a wide or a narrow window, the screen keeps the shape of a phone. */
const [WIDEST, NARROWEST] = [0.8, 0.35];

function fit(window: Size) {
  // A hidden window has no size.
  const room = Math.min(window.width / LEAST_SCREEN.width, window.height / LEAST_SCREEN.height) || 1;
  const unit = room < 1 ? room : Math.max(1, room / LARGEST_PHONE);
  const width = Math.max(unit * LEAST_SCREEN.width, window.width);
  const height = Math.max(unit * LEAST_SCREEN.height, window.height);
  return { width: Math.min(width, WIDEST * height), height: Math.min(height, width / NARROWEST), unit };
}

export function arrange(window: Size) {
  const { width, height, unit } = fit(window);
  const scaled = (size: Size): Size => ({ width: unit * size.width, height: unit * size.height });
  const [margin, handHeight, barHeight, avatar] = [
    unit * MARGIN,
    unit * HAND_HEIGHT,
    unit * BAR_HEIGHT,
    scaled(AVATAR),
  ];
  const area = { x: margin, y: margin, width: width - 2 * margin, height: height - handHeight - barHeight - margin };
  const [left, top] = [area.x + avatar.width / 2, area.y + avatar.height / 2];
  const own = { x: left, y: height - barHeight / 2 };
  const others = [
    { x: left, y: area.height / 2 },
    { x: width / 2, y: top },
    { x: width - left, y: area.height / 2 },
  ];
  const avatars = others.map(({ x, y }) => ({ x: x - avatar.width / 2, y: y - avatar.height / 2, ...avatar }));
  const quit = { x: area.x, y: area.y, ...scaled(QUIT) };
  return {
    size: { width, height },
    unit,
    quit,
    board: { ...area, keepOut: [...avatars, quit], axis: "vertical" as const },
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
      const rows = area.width / count < unit * LEAST_GRIP ? 2 : 1;
      const [columns, gap] = [Math.ceil(count / rows), 6 * unit];
      const cell = { width: Math.min(unit * WIDEST_HELD_TILE + gap, area.width / columns), height: handHeight / rows };
      const x = width / 2 + ((index % columns) - (columns - 1) / 2) * cell.width;
      const y = area.y + area.height + (Math.floor(index / columns) + 0.5) * cell.height;
      return { x, y, width: Math.min(cell.width - gap, (cell.height - gap) / 2), cell };
    },
  };
}

export const GOLD = "#ffd84d";

export const nameOf = ({ left, right }: Schemas["Tile"]) => `${left}-${right}`;
