// The games on offer, by the name of their room.

import type { Schemas } from "./boneyard.js";

type Rules = Schemas["MatchRulesInput"];

export const DOUBLE_OPENS: Rules = { variant: "draw", seats: 4, handSize: 5, needsDouble: true, nextLead: "as_first" };

/** Every game of the service at `url`, and one with house rules. */
export async function gamesAt(url: string): Promise<Record<string, Rules>> {
  const document = (await (await fetch(`${url}/openapi.json`)).json()) as {
    components: { schemas: { Variant: { enum: Schemas["Variant"][] } } };
  };
  const usual = document.components.schemas.Variant.enum.map((variant) => [variant, { variant }]);
  return { ...Object.fromEntries(usual), double_opens: DOUBLE_OPENS };
}
