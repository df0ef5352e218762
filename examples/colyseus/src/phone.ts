// A player's side. It talks only to the game server, and tests a drag against the targets that came with the view.

import { Client, type Room } from "colyseus.js";
import type { Schemas } from "./boneyard.js";
import type { Move, Screen, View } from "./protocol.js";

/** The move that a drop means, or nothing if the tile should slide back. */
export function moveForDrop({ step, choices, table }: View, handIndex: number, drop: Schemas["Point"]) {
  const distances = choices.map(({ action, target }) =>
    target && action.handIndex === handIndex ? Math.hypot(target.x - drop.x, target.y - drop.y) : Infinity,
  );
  const nearest = Math.min(...distances);
  return nearest <= 1.5 * table.game.tileSize.length ? { step, choice: distances.indexOf(nearest) } : undefined;
}

export type Listener = { onView(view: View, phone: Phone): void; onRefused?(reason: string): void };

export class Phone {
  private constructor(
    private client: Client,
    public room: Room,
    private listener: Listener,
  ) {
    this.listen();
  }

  static async join(url: string, game: string, screen: Screen, listener: Listener): Promise<Phone> {
    const client = new Client(url);
    return new Phone(client, await client.joinOrCreate(game, screen), listener);
  }

  send(move: Move) {
    this.room.send("move", move);
  }

  resize(screen: Screen) {
    this.room.send("screen", screen);
  }

  /** After the connection has dropped. The server answers with the view as it is now. */
  async reconnect() {
    this.room = await this.client.reconnect(this.room.reconnectionToken);
    this.listen();
  }

  private listen() {
    this.room.onMessage("view", (view: View) => this.listener.onView(view, this));
    this.room.onMessage("refused", (reason: string) => this.listener.onRefused?.(reason));
  }
}
