// The match, played by the engine. This file only says when to ask it.

import type { Boneyard } from "boneyard";
import { useEffect, useState } from "react";
import { PLAYER, type Schemas } from "./seats";

const NEW_MATCH = { rules: { variant: "mexican_train" } } as const;
const [BOT_PAUSE_MS, FIRST_TURN_PAUSE_MS] = [800, 250];

type State = Schemas["MatchAnswer"];
type Table = {
  state: State;
  view: Schemas["ViewAnswer"];
  /** The state before each of the player's actions in this round. */
  undoable: State[];
  hint?: Schemas["Action"];
};

export function useMatch(engine: Boneyard, board: Schemas["BoardInput"], skill: number) {
  function show(state: State, undoable: State[], before?: Table): Table {
    const [hand, previous] = [state.secret.hands[PLAYER], before?.view.table.game];
    const view = engine.call("/v1/match/view", { match: state.match, board, seat: PLAYER, hand, previous });
    return { state, view, undoable };
  }
  const deal = (match: Schemas["MatchInput"]) => show(engine.call("/v1/match/deal", { match }), []);

  const [table, setTable] = useState(() => deal(NEW_MATCH));
  const { state, view, undoable } = table;
  const { match, secret } = state;
  const seat = match.turn?.seat;

  function act(action: Schemas["Action"]) {
    const next = engine.call("/v1/match/act", { match, secret, seat, action });
    setTable(show(next, seat === PLAYER ? [...undoable, state] : undoable, table));
  }

  /** Puts the best train at the front of the hand and, in the player's turn, asks what to do. */
  function advise() {
    const hand = view.plan?.hand.map(({ left, right }) => ({ left, right })) ?? [];
    const sorted = { ...state, secret: { ...secret, hands: secret.hands.with(PLAYER, hand) } };
    const hint = seat === PLAYER ? engine.call("/v1/match/hint", { match, hand }).ranking[0] : undefined;
    setTable({ ...show(sorted, undoable, table), hint });
  }

  function undo() {
    const earlier = undoable.at(-1);
    if (earlier) setTable(show(earlier, undoable.slice(0, -1)));
  }

  useEffect(() => setTable((before) => show(before.state, before.undoable)), [board]);

  useEffect(() => {
    if (seat === undefined || seat === PLAYER) return;
    const play = () => act(engine.call("/v1/match/hint", { match, hand: secret.hands[seat] ?? [], skill }).action);
    const timer = setTimeout(play, match.turn?.first ? FIRST_TURN_PAUSE_MS : BOT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [table, skill]);

  return { ...table, act, advise, undo, dealAgain: () => setTable(deal(match.winners ? NEW_MATCH : match)) };
}
