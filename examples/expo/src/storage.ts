// Keeps the match on the phone, so that closing the app does not lose it.

import AsyncStorage from "@react-native-async-storage/async-storage";

const KEY = "match";

/** What the local match saved, if anything. */
export type Stored = string | null;

// The game goes on without storage, as in a browser that forbids it.
export const load = (): Promise<Stored> => AsyncStorage.getItem(KEY).catch(() => null);

export function store(saved: string) {
  AsyncStorage.setItem(KEY, saved).catch(console.warn);
}
