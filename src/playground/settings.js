// Reads the table's controls as the `board` and `rules` of a game.

/** @import { Schemas } from "boneyard-api" */
import { byId } from "./dom.js";

/** @type {Record<string, Schemas["BoardInput"]>} */
const SCREENS = {
  phone: { width: 390, height: 600 },
  avatars: {
    width: 390,
    height: 660,
    keepOut: [
      { x: 0, y: 290, width: 64, height: 80 },
      { x: 326, y: 290, width: 64, height: 80 },
      { x: 163, y: 0, width: 64, height: 80 },
    ],
  },
  landscape: { width: 844, height: 340 },
  tablet: { width: 1024, height: 768 },
};

/** @returns {Schemas["BoardInput"]} */
export function chosenBoard() {
  const stage = byId("stage", HTMLElement);
  const fitted = { width: Math.max(stage.clientWidth, 200), height: Math.max(stage.clientHeight, 200) };
  const tileWidth = Number(byId("tile-width", HTMLSelectElement).value);
  return { ...(SCREENS[byId("screen", HTMLSelectElement).value] ?? fitted), ...(tileWidth > 0 && { tileWidth }) };
}

/** @returns {{ maxPip: number, spinner: boolean }} */
export function chosenRules() {
  return { maxPip: Number(byId("set", HTMLSelectElement).value), spinner: byId("spinner", HTMLInputElement).checked };
}
