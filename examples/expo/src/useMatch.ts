// The match, which the package keeps. This file says what to play, when the bots move, and when to save.

import { createLocalMatch, type Boneyard, type LocalMatchOptions } from "boneyard";
import { useEffect, useState, useSyncExternalStore } from "react";
import { PLAYER, type Schemas } from "./screen";
import { store, type Stored } from "./storage";

const OPTIONS: LocalMatchOptions = {
  // The last two options make every round open with a double.
  rules: { variant: "draw", seats: 4, handSize: 5, needsDouble: true, nextLead: "as_first" },
  // A search blocks the JavaScript thread, so a phone takes a short one.
  bots: { effort: 10 },
  // Hermes cannot draw a safe seed, and against bots any will do. A game between people sends none.
  seed: () => `${Math.random()}`,
};
const BOT_PAUSE_MS = 900;

/** A stored match that is damaged gives way to a new one. */
function open(engine: Boneyard, saved: Stored) {
  try {
    return createLocalMatch(engine, { ...OPTIONS, saved });
  } catch {
    return createLocalMatch(engine, OPTIONS);
  }
}

export function useMatch(engine: Boneyard, board: Schemas["BoardInput"], stored: Stored) {
  const [local] = useState(() => open(engine, stored));
  const [viewOn] = useState(() => local.screen(PLAYER));
  const state = useSyncExternalStore(local.subscribe, local.getState);

  useEffect(() => {
    store(local.save());
    if (!state.isBotsTurn) return;
    const timer = setTimeout(local.playBot, BOT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state]);

  return { local, state, view: viewOn(board) };
}
