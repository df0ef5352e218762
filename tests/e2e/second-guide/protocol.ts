// The types that the snippets of the second guide use.

import type { Schemas } from "./boneyard.js";

export type Screen = { width: number; height: number };

/** Something that the player may do. A play has the place on this screen at which to drop its tile. */
export type Choice = { action: Schemas["Action"]; target?: Schemas["Point"] };

/** All that one screen needs, sent whole after every move. */
export type View = {
  step: number;
  seat: number;
  match: Schemas["Match"];
  hand: Schemas["Tile"][];
  table: Schemas["LayoutAnswer"];
  choices: Choice[];
};
