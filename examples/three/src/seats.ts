// Who sits where, and what things are called.

import type { components } from "boneyard";

export type Schemas = components["schemas"];

export const PLAYER = 0;
export const SEATS = [
  { name: "You", chair: "bottom", colour: "#4dabf7" },
  { name: "West", chair: "left", colour: "#ff922b" },
  { name: "North", chair: "top", colour: "#b197fc" },
  { name: "East", chair: "right", colour: "#f783ac" },
] as const;

const ownerOf = (end?: string) => SEATS.find((_, seat) => end === `train_${seat}`);

export const colourOf = (end?: string) => ownerOf(end)?.colour ?? "#ffd43b";

export function trainName(end?: string): string {
  const owner = ownerOf(end);
  return owner === SEATS[PLAYER] ? "your train" : owner ? `${owner.name}'s train` : "the Mexican train";
}

export const tileName = ({ left, right }: Schemas["Tile"]) => `${left}-${right}`;

/** The same for a tile either way round. */
export const tileKey = ({ left, right }: Schemas["Tile"]) => `${Math.min(left, right)}-${Math.max(left, right)}`;

/** Each number has its own colour, as on a real set. */
export const inkOf = (pips: number) => `hsl(${(pips * 137) % 360} 75% ${pips === 0 ? 10 : 32}%)`;
