// Who plays with whom, and whether a low score wins, as the service has said for each set of rules.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */

/** @type {Map<string, { sides: number[][], lowestWins: boolean }>} */
const known = new Map();

/** @type {(call: Call, rules: Schemas["MatchRules"]) => Promise<void>} It must come before any question about these rules. */
export async function learnSides(call, rules) {
  const key = JSON.stringify(rules);
  if (!known.has(key)) known.set(key, await call("match/rules", { rules }));
}

/** @type {(rules: Schemas["MatchRules"], seat: number) => number} The index of a seat's score. */
export const sideOf = (rules, seat) =>
  known.get(JSON.stringify(rules))?.sides.findIndex((seats) => seats.includes(seat)) ?? seat;

/** @param {Schemas["MatchRules"]} rules */
export const lowestWins = (rules) => known.get(JSON.stringify(rules))?.lowestWins ?? false;
