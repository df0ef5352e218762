// What the server and a phone say to each other. All that a phone sends is checked.

import { z } from "zod";
import type { Schemas } from "./boneyard.js";

const side = z.number().min(100).max(10_000);
const rect = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export const Screen = z.object({
  width: side,
  height: side,
  keepOut: z.array(rect).optional(),
  arrangement: z.enum(["hub", "lanes"]).optional(),
});
export type Screen = z.infer<typeof Screen>;

/** One of the `choices` of the view with this `step`. A move that is sent twice, or too late, names an old step. */
export const Move = z.object({ step: z.int(), choice: z.int().min(0) });
export type Move = z.infer<typeof Move>;

/** All that one screen needs, sent whole after every move. `events` is empty if this step was sent before. */
export type View = Schemas["ViewAnswer"] &
  Pick<Schemas["MatchAnswer"], "match" | "events"> & { step: number; seat?: number; hand?: Schemas["Tile"][] };

/** How often the server sends a `beat`, by which a phone knows that its link is alive. */
export const BEAT_MS = 500;
