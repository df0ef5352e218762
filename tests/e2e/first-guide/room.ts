// An authoritative server that stores no coordinates, and the screens that each lay the game out for themselves.

import { answer, type Api, type Schemas } from "./client.js";

export type Move = { tile: Schemas["Tile"]; end?: Schemas["End"] };

export class Room {
  plays: Schemas["PlayInput"][] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private api: Api,
    public rules: Schemas["RulesInput"],
    public hands: Schemas["Tile"][][],
  ) {}

  /** One move at a time, or two could be judged against the same table. */
  onMove(seat: number, move: Move): Promise<Schemas["Violation"][]> {
    const judged = this.queue.then(() => this.judge(seat, move));
    this.queue = judged.catch(() => {});
    return judged;
  }

  private async judge(seat: number, { tile, end }: Move): Promise<Schemas["Violation"][]> {
    const [game, hand] = [{ rules: this.rules, plays: this.plays }, this.hands[seat] ?? []];
    const { data, error } = await this.api.POST("/v1/place", { body: { game, hand, tile, end } });
    if (error?.errors) return error.errors;
    if (error) throw new Error(error.detail);
    this.plays.push({ ...data.placed, pose: undefined, direction: undefined });
    this.hands[seat] = data.hand ?? [];
    return [];
  }
}

export class Screen {
  constructor(
    private api: Api,
    public game: Schemas["GameInput"],
  ) {}

  /** Lays the plays that are new, and says which earlier tiles to animate. */
  async onPlays(plays: Schemas["PlayInput"][]): Promise<number[]> {
    const laid = this.game.plays ?? [];
    const game = { ...this.game, plays: [...laid, ...plays.slice(laid.length)] };
    const table = await answer(this.api.POST("/v1/layout", { body: { game } }));
    this.game = table.game;
    return table.moved;
  }

  /** The move to send for a dropped tile, or nothing if it should slide back. */
  async onDrop(tile: Schemas["Tile"], drop: Schemas["Point"]): Promise<Move | undefined> {
    const { valid, end } = await answer(this.api.POST("/v1/validate", { body: { game: this.game, tile, drop } }));
    return valid ? { tile, end } : undefined;
  }

  async onResize(board: Schemas["BoardInput"]): Promise<void> {
    const body = { game: { ...this.game, board }, relayout: true };
    this.game = (await answer(this.api.POST("/v1/layout", { body }))).game;
  }
}
