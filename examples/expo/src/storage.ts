// Keeps the match on the phone, so that closing the app does not lose it.

import AsyncStorage from "@react-native-async-storage/async-storage";
import type { Schemas } from "./screen";

const KEY = "match";

/** A match with its secret and its latest events, as JSON. */
export type Stored = string | null;

// The game goes on without storage, as in a browser that forbids it.
export const load = (): Promise<Stored> => AsyncStorage.getItem(KEY).catch(() => null);

export function store(state: Pick<Schemas["MatchAnswer"], "match" | "secret" | "events">) {
  AsyncStorage.setItem(KEY, JSON.stringify(state)).catch(console.warn);
}
