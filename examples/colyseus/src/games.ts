// The games on offer, by the name of their room.

import type { Schemas } from "./boneyard.js";

const VARIANTS = [
  "block",
  "draw",
  "partnership",
  "cuban",
  "jamaican",
  "dominican",
  "brazilian",
  "all_fives",
  "fives_and_threes",
  "five_up",
  "cross",
  "mexican_train",
  "chicken_foot",
  "kozel",
  "gaple",
] as const;

export const GAMES = {
  ...Object.fromEntries(VARIANTS.map((variant) => [variant, { variant }])),
  double_opens: { variant: "draw", seats: 4, handSize: 5, needsDouble: true, nextLead: "as_first" },
} satisfies Record<string, Schemas["MatchRulesInput"]>;
