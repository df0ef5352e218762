// A match on this device. The engine knows the rules; this keeps what it answers, and says when that has changed.

import type { Boneyard } from "./engine.js";
import type { components } from "./generated/api.js";

type Schemas = components["schemas"];
type Tile = Schemas["Tile"];
type Answer = Schemas["MatchAnswer"];

/** How well the bots play, as in a request for a hint. */
type Bots = Pick<Schemas["HintRequest"], "level" | "skill" | "effort">;

export interface LocalMatchOptions {
  /** The rules of each new match. */
  rules: Schemas["MatchRulesInput"];
  /** What `save` gave, or the JSON of any `match` and `secret`. With it, that match goes on. It throws if it is damaged. */
  saved?: string | null;
  /** The seats that people play. Bots play the others. Default: seat 0. */
  people?: readonly number[];
  /** Default: `strong`. A saved match keeps its own. */
  bots?: Bots;
  /** Gives the seed of each deal. Without it the engine draws one, which on Hermes needs a polyfill. */
  seed?: () => string;
}

/** The match as it stands. Its `events` are those of the whole round. Every change makes a new object. */
export interface LocalState extends Answer {
  bots: Bots;
  isBotsTurn: boolean;
  canUndo: boolean;
}

/** What the engine refuses is thrown as a `BoneyardError`, and changes nothing. */
export interface LocalMatch {
  getState(): LocalState;
  /** Calls `listener` after each change, with any events that it brought. The function that it gives stops that. */
  subscribe(listener: (events: Schemas["Event"][]) => void): () => void;
  /** The views of one screen, for a seat or else a spectator. It sends `previous` itself, so `table.moved` is right. */
  screen(seat?: number): (board: Schemas["BoardInput"]) => Schemas["ViewAnswer"];
  /** Acts for the seat to move. A resignation is that of `seat`, or else of the person to move or the first person. */
  act(action: Schemas["ActionInput"], seat?: number): void;
  /** What the seat to move should do. */
  hint(strength?: Bots): Schemas["HintAnswer"];
  /** Makes one action for the seat to move, as the bots play. Call it after a pause, while `isBotsTurn`. */
  playBot(): void;
  setBots(bots: Bots): void;
  /** Puts a hand in the order of `tiles`, such as a plan's `hand`, and turns each as it is there. An undo keeps that order. */
  arrange(seat: number, tiles: Tile[]): void;
  /** Goes back to before a person's last action, in this round and since the match was resumed. */
  undo(): void;
  /** Deals the next round or, once the match is over, a new match. */
  deal(): void;
  /** Gives this match up, and deals a new one. */
  restart(): void;
  /** The match as text. It holds every hand. */
  save(): string;
}

const isSame = (one: Tile, other: Tile) =>
  (one.left === other.left && one.right === other.right) || (one.left === other.right && one.right === other.left);

/** `hand` in the order of `tiles`. Any that those lack come first, since they have been played since. */
function arranged(hand: Tile[], tiles: Tile[]): Tile[] {
  const played = hand.filter((held) => !tiles.some((tile) => isSame(tile, held)));
  const turned = ({ left, right }: Tile) =>
    hand.filter((held) => isSame(held, { left, right })).map((held) => ({ ...held, left, right }));
  return [...played, ...tiles.flatMap(turned)];
}

export function createLocalMatch(engine: Boneyard, options: LocalMatchOptions): LocalMatch {
  const { rules, people = [0] } = options;
  const saved: (Answer & { bots?: Bots }) | undefined = options.saved ? JSON.parse(options.saved) : undefined;
  const listeners = new Set<(events: Schemas["Event"][]) => void>();
  let bots = saved?.bots ?? options.bots ?? {};
  /** The match before each action of a person. */
  let undoable: Answer[] = [];
  let state = stateOf(options.saved ? checked({ ...saved } as Answer) : dealt({ rules }));

  function dealt(match: Schemas["MatchInput"]): Answer {
    return engine.call("/v1/match/deal", { match, seed: options.seed?.() });
  }

  /** Without an action, `act` checks a match and lists its actions again. */
  function checked({ match, secret, events = [] }: Answer): Answer {
    const answer = engine.call("/v1/match/act", { match, secret });
    return { ...answer, events: [...events, ...answer.events] };
  }

  function stateOf({ match, secret, actions, events }: Answer): LocalState {
    const isBotsTurn = match.turn !== undefined && !people.includes(match.turn.seat);
    return { match, secret, actions, events, bots, isBotsTurn, canUndo: undoable.length > 0 };
  }

  function change(answer: Answer, events: Schemas["Event"][] = []) {
    state = stateOf(answer);
    for (const listener of [...listeners]) listener(events);
  }

  function begin(answer: Answer) {
    undoable = [];
    change(answer, answer.events);
  }

  function act(action: Schemas["ActionInput"], named?: number) {
    const mover = action.type === "resign" && state.isBotsTurn ? undefined : state.match.turn?.seat;
    const seat = named ?? mover ?? people[0];
    const answer = engine.call("/v1/match/act", { match: state.match, secret: state.secret, seat, action });
    if (people.some((person) => person === seat)) undoable.push(state);
    change({ ...answer, events: [...state.events, ...answer.events] }, answer.events);
  }

  function hint(strength: Bots = {}) {
    const { match, secret } = state;
    return engine.call("/v1/match/hint", { ...strength, match, hand: secret.hands[match.turn?.seat ?? 0] ?? [] });
  }

  function arrange(seat: number, tiles: Tile[]) {
    const withOrder = ({ secret, ...rest }: Answer): Answer => {
      const hands = secret.hands.map((hand, holder) => (holder === seat ? arranged(hand, tiles) : hand));
      return { ...rest, secret: { ...secret, hands } };
    };
    const answer = checked(withOrder(state));
    undoable = undoable.map(withOrder);
    change(answer);
  }

  function screen(seat?: number) {
    let last: { state: LocalState; board: string; view: Schemas["ViewAnswer"] } | undefined;
    return (board: Schemas["BoardInput"]) => {
      if (last?.state === state && last.board === JSON.stringify(board)) return last.view;
      const [hand, previous] = [state.secret.hands[seat ?? -1], last?.view.table.game];
      const view = engine.call("/v1/match/view", { match: state.match, board, seat, hand, previous });
      last = { state, board: JSON.stringify(board), view };
      return view;
    };
  }

  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    screen,
    act,
    hint,
    playBot: () => act(hint(bots).action),
    setBots(chosen) {
      bots = chosen;
      change(state);
    },
    arrange,
    undo() {
      const earlier = undoable.pop();
      if (earlier) change(checked(earlier));
    },
    deal: () => begin(dealt(state.match.winners ? { rules } : state.match)),
    restart: () => begin(dealt({ rules })),
    save: () => JSON.stringify({ match: state.match, secret: state.secret, events: state.events, bots }),
  };
}
