// The boards on which a table can be tried.

/** @import { Schemas } from "boneyard-api" */
/** @typedef {Schemas["BoardInput"] & { width: number, height: number }} Screen */

import { RAIL } from "./camera.js";

/** @type {Record<string, Screen & { name: string }>} */
const SCREENS = {
  phone: { name: "Phone", width: 390, height: 600 },
  avatars: {
    name: "Phone, avatars",
    width: 390,
    height: 660,
    keepOut: [
      { x: 0, y: 290, width: 64, height: 80 },
      { x: 326, y: 290, width: 64, height: 80 },
      { x: 163, y: 0, width: 64, height: 80 },
    ],
  },
  sideways: { name: "Phone, sideways", width: 844, height: 340 },
  tablet: { name: "Tablet", width: 1024, height: 768 },
};

/**
 * The service chooses how trains are shown, by the board's shape. On a phone the page leaves it a board that is nearly
 * square and too small for a hub, so one that is narrower than this asks for lanes.
 */
const PHONE_WIDTH = 440;
const LEAST_SIDE = 120;

/** @param {HTMLSelectElement} select */
export function listScreens(select) {
  for (const [value, { name }] of Object.entries(SCREENS)) select.add(new Option(name, value));
}

/**
 * @param {string | null} choice A key of `SCREENS`. Any other value gives a board the size of `stage`.
 * @param {HTMLElement} stage
 * @returns {Screen}
 */
export function screenFor(choice, stage) {
  /** @type {(pixels: number) => number} */
  const inside = (pixels) => Math.max(pixels - 2 * RAIL, LEAST_SIDE);
  const fitted = { width: inside(stage.clientWidth), height: inside(stage.clientHeight) };
  /** @type {Screen} */
  const { width, height, keepOut } = SCREENS[choice ?? ""] ?? fitted;
  return width < PHONE_WIDTH && !keepOut ? { width, height, arrangement: "lanes" } : { width, height, keepOut };
}
