// What the dialog calls the games and their options. The service has the defaults and the limits.

/** @import { Schemas } from "boneyard-api" */

/** @typedef {"chain" | "engines" | "trains"} Kind Games of one kind share some options. */

/** @type {Record<Schemas["Variant"], [name: string, ...Kind[]]>} */
export const GAMES = {
  draw: ["Draw", "chain"],
  block: ["Block", "chain"],
  partnership: ["Partnership", "chain"],
  cuban: ["Cuban", "chain"],
  jamaican: ["Jamaican", "chain"],
  dominican: ["Dominican", "chain"],
  brazilian: ["Brazilian", "chain"],
  all_fives: ["All Fives", "chain"],
  fives_and_threes: ["Fives and Threes", "chain"],
  five_up: ["Five-Up", "chain"],
  cross: ["Cross", "chain"],
  kozel: ["Kozel", "chain"],
  gaple: ["Gaple", "chain"],
  mexican_train: ["Mexican Train", "engines", "trains"],
  chicken_foot: ["Chicken Foot", "engines"],
};

const FLAG = { true: "Yes", false: "No" };
const SETS = Object.fromEntries([6, 9, 12, 15, 18].map((pips) => [pips, `Double-${pips}`]));

/** @typedef {Required<Omit<Schemas["MatchRulesInput"], "variant">>} Rules */
/**
 * For each option: its label, the kind of game that has it unless all do, and its choices unless it is a number.
 * @type {{ [Name in keyof Rules]: [string, Kind?, Record<Extract<Rules[Name], string>, string>?] }}
 */
export const OPTIONS = {
  seats: ["Players"],
  maxPip: ["Set", undefined, SETS],
  handSize: ["Tiles each"],
  target: ["Target score", "chain"],
  rounds: ["Rounds", "engines"],

  teams: ["Teams", "chain", FLAG],
  draw: ["With no play", undefined, { none: "Pass", one: "Draw one", until_playable: "Draw until one fits" }],
  reserve: ["Tiles never drawn"],
  doubleBlankPips: ["0-0 counts"],
  doubleBlankAlone: ["Only when it is alone", undefined, FLAG],
  lead: [
    "First lead",
    "chain",
    { highest_double: "Highest double", lowest_double: "Lowest double", double_one: "1-1 upward", any: "Any tile" },
  ],
  nextLead: [
    "Later leads",
    "chain",
    { as_first: "As the first", next_seat: "Next player", winner: "Winner", last_player: "Who played last" },
  ],
  afterTie: ["Lead after a tie", "chain", { as_usual: "As later leads", as_first: "As the first" }],
  needsDouble: ["Redeal with no double", "chain", FLAG],
  mostDoubles: ["Most doubles in a hand", "chain"],
  spinner: ["Spinner", "chain", FLAG],
  everyDouble: ["Every double spins", "chain", FLAG],
  fill: ["Spinners must be filled", "chain", FLAG],
  fives: ["Fives score", "chain", FLAG],
  threes: ["Threes score", "chain", FLAG],
  divide: ["Divide the count", "chain", FLAG],
  scoring: [
    "A round scores",
    "chain",
    {
      opponents: "Opponents' pips",
      all: "All pips",
      difference: "The difference",
      one: "One point",
      losers: "Losers write their pips",
      everyone: "All write their pips",
    },
  ],
  roundUp: ["Round up to five", "chain", FLAG],
  threshold: ["First score needs", "chain"],
  carry: ["A tie carries over", "chain", { none: "Nothing", pips: "All pips", one: "One point" }],
  blocked: [
    "A block goes to",
    "chain",
    { side: "Lightest side", player: "Lightest hand", duel: "Last player or next", nobody: "Nobody" },
  ],
  tie: [
    "A tie goes to",
    "chain",
    { nobody: "Nobody", last_player_wins: "Last player", last_player_loses: "The other side", leader: "Leader" },
  ],
  firstPassBonus: ["Bonus: first pass", "chain"],
  allPassBonus: ["Bonus: all pass", "chain"],
  capicuaBonus: ["Bonus: capicúa", "chain"],
  doubleBonus: ["Bonus: out on a double", "chain"],
  doubleBlankBonus: ["Bonus: out on 0-0", "chain"],
  crossedBonus: ["Bonus: crossed", "chain"],
  exactTarget: ["Exact target", "chain", FLAG],
  shutOut: ["Shut-out", "chain", FLAG],
  engine: ["The engine is", "engines", { set_aside: "Set aside", held: "From a hand", highest: "Highest in a hand" }],
  lastDouble: ["Out on a double", "engines", { allowed: "Allowed", barred: "Barred" }],
  firstTurn: ["A first turn lays", "trains", { chain: "A whole train", one: "One tile" }],
  finishFirstTurns: ["Everyone gets a first turn", "trains", FLAG],
  afterDouble: ["Cover a double", "trains", { cover: "At once", anywhere: "After the turn", free: "Never" }],
};

/** The options that are in sight. The rest are folded away as house rules. */
export const BASIC = ["seats", "maxPip", "handSize", "target", "rounds"];
