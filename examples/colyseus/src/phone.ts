// A player's side. It talks only to the game server, and tests a drag against the targets that came with the view.

import { Client, type Room } from "@colyseus/sdk";
import { choiceForDrop } from "boneyard/drop";
import type { Schemas } from "./boneyard.js";
import { BEAT_MS, type Screen, type View } from "./protocol.js";

const QUIET_MS = 4 * BEAT_MS;

/** The move that a drop means, or nothing if the tile should slide back. */
export function moveForDrop(view: View, handIndex: number, drop: Schemas["Point"]) {
  const choice = choiceForDrop(view, handIndex, drop);
  return choice && { step: view.step, choice: view.choices.indexOf(choice) };
}

export type Listener = { onView(view: View, phone: Phone): void; onRefused?(reason: string): void };

export class Phone {
  room!: Room;
  private watchdog?: ReturnType<typeof setInterval>;

  constructor(
    private client: Client,
    private listener: Listener,
  ) {}

  /** Plays a `game`, or watches the match in the room of an `id`. */
  static async join(url: string, to: { game: string } | { id: string }, screen: Screen, listener: Listener) {
    const phone = new Phone(new Client(url), listener);
    phone.enter(await ("id" in to ? phone.client.joinById(to.id, screen) : phone.client.joinOrCreate(to.game, screen)));
    return phone;
  }

  leave() {
    clearInterval(this.watchdog);
    this.room.removeAllListeners();
    void this.room.leave();
  }

  private enter(room: Room) {
    this.room?.removeAllListeners();
    this.room = room;
    // Colyseus reconnects only once a socket closes. The watchdog covers that too.
    room.reconnection.enabled = false;
    room.onMessage("view", (view: View) => this.listener.onView(view, this));
    room.onMessage("refused", (reason: string) => this.listener.onRefused?.(reason));
    room.onMessage("beat", () => this.watch());
    this.watch();
  }

  /** A lost link often just goes quiet. The server refuses to reconnect until it has noticed too, so keep trying. */
  private watch() {
    clearInterval(this.watchdog);
    const reconnect = async () => this.enter(await this.client.reconnect(this.room.reconnectionToken));
    this.watchdog = setInterval(() => reconnect().catch(() => {}), QUIET_MS);
  }
}
