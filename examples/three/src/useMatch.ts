// The match, which the package keeps. This file says what to play, when the bots move, and when to save.

import { createLocalMatch, type Boneyard, type LocalMatch } from "boneyard";
import { useEffect, useState, useSyncExternalStore } from "react";
import { PLAYER, type Schemas } from "./seats";

export const SKILLS = { Beginner: 0, Casual: 30, Keen: 60, Expert: 100 };
const OPTIONS = { rules: { variant: "mexican_train" }, bots: { skill: SKILLS.Casual } } as const;
const [BOT_PAUSE_MS, FIRST_TURN_PAUSE_MS] = [800, 250];
const KEY = "mexican-train";

/** A stored match that is damaged gives way to a new one. */
function open(engine: Boneyard): LocalMatch {
  try {
    return createLocalMatch(engine, { ...OPTIONS, saved: localStorage.getItem(KEY) });
  } catch {
    return createLocalMatch(engine, OPTIONS);
  }
}

/** The game goes on in a browser that forbids storage. */
function store(local: LocalMatch) {
  try {
    localStorage.setItem(KEY, local.save());
  } catch (error) {
    console.warn(error);
  }
}

export function useMatch(engine: Boneyard, board: Schemas["BoardInput"]) {
  const [local] = useState(() => open(engine));
  const [viewOn] = useState(() => local.screen(PLAYER));
  const state = useSyncExternalStore(local.subscribe, local.getState);
  const view = viewOn(board);
  const [hint, setHint] = useState<Schemas["Action"]>();

  useEffect(() => local.subscribe(() => setHint(undefined)), []);

  useEffect(() => {
    store(local);
    if (!state.isBotsTurn) return;
    const timer = setTimeout(local.playBot, state.match.turn?.first ? FIRST_TURN_PAUSE_MS : BOT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state]);

  /** Puts the best train at the front of the hand and, in the player's turn, asks what to do. */
  function advise() {
    local.arrange(PLAYER, view.plan?.hand ?? []);
    if (state.match.turn?.seat === PLAYER) setHint(local.hint().ranking[0]);
  }

  return { local, state, view, hint, advise };
}
