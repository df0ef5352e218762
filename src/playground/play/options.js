// What the dialog calls the games and their options. The service says which options a game has, and their
// defaults and limits.

/** @import { Schemas } from "boneyard-api" */

/** @type {Record<Schemas["Variant"], string>} */
export const GAMES = {
  draw: "Draw",
  block: "Block",
  partnership: "Partnership",
  cuban: "Cuban",
  jamaican: "Jamaican",
  dominican: "Dominican",
  brazilian: "Brazilian",
  all_fives: "All Fives",
  fives_and_threes: "Fives and Threes",
  five_up: "Five-Up",
  cross: "Cross",
  kozel: "Kozel",
  gaple: "Gaple",
  mexican_train: "Mexican Train",
  chicken_foot: "Chicken Foot",
};

const FLAG = { true: "Yes", false: "No" };
const SETS = Object.fromEntries([6, 9, 12, 15, 18].map((pips) => [pips, `Double-${pips}`]));

/** @typedef {Required<Omit<Schemas["MatchRulesInput"], "variant">>} Rules */
/**
 * For each option: its label, a line of help, and its choices unless it is a number.
 * @type {{ [Name in keyof Rules]: [string, string, Record<Extract<Rules[Name], string>, string>?] }}
 */
export const OPTIONS = {
  seats: ["Players", "From 2 to 8."],
  maxPip: ["Set", "The highest double.", SETS],
  handSize: ["Tiles each", "How many tiles a hand begins with."],
  target: ["Target score", "The match ends at this score."],
  rounds: ["Rounds", "One for each engine, from the highest down."],

  teams: ["Teams", "Every second player is a partner.", FLAG],
  draw: [
    "With no play",
    "What you do when no tile fits.",
    { none: "Pass", one: "Draw one", until_playable: "Draw until one fits" },
  ],
  reserve: ["Tiles never drawn", "So many stay in the stock."],
  doubleBlankPips: ["0-0 counts", "Its pips, when it is left in a hand."],
  doubleBlankAlone: ["Only when it is alone", "Beside other tiles, 0-0 counts nothing.", FLAG],
  lead: [
    "First lead",
    "The tile that opens round 1.",
    { highest_double: "Highest double", lowest_double: "Lowest double", double_one: "1-1 upward", any: "Any tile" },
  ],
  nextLead: [
    "Later leads",
    "Who opens the other rounds.",
    { as_first: "As the first", next_seat: "Next player", winner: "Winner", last_player: "Who played last" },
  ],
  afterTie: [
    "Lead after a tie",
    "Who opens after a round that nobody won.",
    { as_usual: "As later leads", as_first: "As the first" },
  ],
  needsDouble: ["Redeal with no double", "Some hand must have one.", FLAG],
  mostDoubles: ["Most doubles in a hand", "With more, the tiles are dealt again."],
  spinner: ["Spinner", "The first double has four ends.", FLAG],
  everyDouble: ["Every double spins", "Each double has four ends.", FLAG],
  fill: ["Spinners must be filled", "Every side needs a tile before play goes on.", FLAG],
  fives: ["Fives score", "Ends that add up to 5, 10, 15… score.", FLAG],
  threes: ["Threes score", "Ends that add up to 3, 6, 9… score.", FLAG],
  divide: ["Divide the count", "15 scores 3 for fives, and 5 for threes.", FLAG],
  scoring: [
    "A round scores",
    "What the end of a round adds to the scores.",
    {
      opponents: "Opponents' pips",
      all: "All pips",
      difference: "The difference",
      one: "One point",
      losers: "Losers write their pips",
      everyone: "All write their pips",
    },
  ],
  roundUp: ["Round up to five", "With fives, 6 pips score 10.", FLAG],
  threshold: ["First score needs", "Smaller losses hang until they add up to this."],
  carry: [
    "A tie carries over",
    "The next round that is won gets it.",
    { none: "Nothing", pips: "All pips", one: "One point" },
  ],
  blocked: [
    "A block goes to",
    "Who wins when nobody can play.",
    { side: "Lightest side", player: "Lightest hand", duel: "Last player or next", nobody: "Nobody" },
  ],
  tie: [
    "A tie goes to",
    "Who wins a block with equal pips.",
    { nobody: "Nobody", last_player_wins: "Last player", last_player_loses: "The other side", leader: "Leader" },
  ],
  firstPassBonus: ["Bonus: first pass", "The second player cannot follow."],
  allPassBonus: ["Bonus: all pass", "Everyone else passes after your play."],
  capicuaBonus: ["Bonus: capicúa", "Your last tile fits both ends."],
  doubleBonus: ["Bonus: out on a double", "Your last tile is a double."],
  doubleBlankBonus: ["Bonus: out on 0-0", "Your last tile is 0-0."],
  crossedBonus: ["Bonus: crossed", "Your last tile is a double that fits both ends."],
  exactTarget: ["Exact target", "Points that would pass it are lost.", FLAG],
  shutOut: ["Shut-out", "Once every side has scored, all go back to 0.", FLAG],
  engine: [
    "The engine is",
    "The double that opens a round.",
    { set_aside: "Set aside", held: "From a hand", highest: "Highest in a hand" },
  ],
  lastDouble: ["Out on a double", "Whether your last tile may be a double.", { allowed: "Allowed", barred: "Barred" }],
  firstTurn: [
    "A first turn lays",
    "How much of your own train you may lay.",
    { chain: "A whole train", one: "One tile" },
  ],
  finishFirstTurns: ["Everyone gets a first turn", "Even if somebody has gone out.", FLAG],
  afterDouble: [
    "Cover a double",
    "When a double must get its next tile.",
    { cover: "At once", anywhere: "After the turn", free: "Never" },
  ],
};

/** The options that are in sight. The rest are folded away as house rules. */
export const BASIC = ["seats", "maxPip", "handSize", "target", "rounds"];
