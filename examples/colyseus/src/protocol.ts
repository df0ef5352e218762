// What the server and a phone say to each other. All that a phone sends is checked.

import { z } from "zod";
import type { Schemas } from "./boneyard.js";

const side = z.number().min(100).max(10_000);
export const Screen = z.object({ width: side, height: side });
export type Screen = z.infer<typeof Screen>;

/** One of the `choices` of the view with this `step`. A move that is sent twice, or too late, names an old step. */
export const Move = z.object({ step: z.int(), choice: z.int().min(0) });
export type Move = z.infer<typeof Move>;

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
