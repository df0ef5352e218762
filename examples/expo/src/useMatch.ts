// The match, played by the engine. This file only says when to ask it.

import type { Boneyard } from "boneyard";
import { useEffect, useState } from "react";
import { PLAYER, type Schemas } from "./screen";
import { store, type Stored } from "./storage";

/** The last two options make every round open with a double. */
const NEW_MATCH = {
  rules: { variant: "draw", seats: 4, handSize: 5, needsDouble: true, nextLead: "as_first" },
} as const;
/** A search blocks the JavaScript thread, so a phone takes a short one. */
const BOT_EFFORT = 10;
const BOT_PAUSE_MS = 900;

type Table = { state: Schemas["MatchAnswer"]; view: Schemas["ViewAnswer"]; step: number };

export function useMatch(engine: Boneyard, board: Schemas["BoardInput"], stored: Stored) {
  function show(state: Table["state"], before?: Table): Table {
    const [hand, previous] = [state.secret.hands[PLAYER], before?.view.table.game];
    const view = engine.call("/v1/match/view", { match: state.match, board, seat: PLAYER, hand, previous });
    return { state, view, step: (before?.step ?? 0) + 1 };
  }

  // Hermes cannot draw a safe seed, and against bots any will do. A game between people sends none.
  const deal = (match: Schemas["MatchInput"]) => engine.call("/v1/match/deal", { match, seed: `${Math.random()}` });

  /** Without an action, `act` checks a stored match. One that is damaged gives way to a new one. */
  function resume() {
    try {
      if (!stored) return deal(NEW_MATCH);
      // The account of a round is in the events that ended it.
      const { events, ...saved } = JSON.parse(stored);
      const state = engine.call("/v1/match/act", saved);
      return state.match.result && Array.isArray(events) ? { ...state, events } : state;
    } catch {
      return deal(NEW_MATCH);
    }
  }

  const [table, setTable] = useState(() => show(resume()));
  const { match, secret, events } = table.state;
  const seat = match.turn?.seat;

  function act(action: Schemas["Action"]) {
    setTable(show(engine.call("/v1/match/act", { match, secret, seat, action }), table));
  }

  useEffect(() => store({ match, secret, events }), [match]);

  useEffect(() => setTable((before) => show(before.state, before)), [board]);

  useEffect(() => {
    if (seat === undefined || seat === PLAYER) return;
    const hint = () => engine.call("/v1/match/hint", { match, hand: secret.hands[seat] ?? [], effort: BOT_EFFORT });
    const timer = setTimeout(() => act(hint().action), BOT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [table]);

  return { ...table, act, dealAgain: () => setTable(show(deal(match.winners ? NEW_MATCH : match), table)) };
}
