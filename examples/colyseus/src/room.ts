// One match. The room keeps the state, seats and clocks, and Boneyard knows the rules.

import { Room, type Client, type Delayed } from "@colyseus/core";
import { Refusal, type Api, type Schemas } from "./boneyard.js";
import { Move, Screen } from "./protocol.js";
import { act, actByHint, deal, type State } from "./steps.js";
import { viewOf } from "./view.js";

export type Settings = {
  api: Api;
  rules: Schemas["MatchRulesInput"];
  /** How long the first player waits for others, before bots take the empty seats. */
  lobbyMs: number;
  turnMs: number;
  /** Before a bot's move, a new round, and another try after Boneyard has failed. */
  pauseMs: number;
  reconnectSeconds: number;
};

const BAD_SCREEN = "A screen has a width and a height, each from 100 to 10,000.";

type Player = { sessionId: string; screen: Screen };

export const roomWith = ({ api, rules, lobbyMs, turnMs, pauseMs, reconnectSeconds }: Settings) =>
  class DominoRoom extends Room {
    /** Not Colyseus's `state`, which every client would see. */
    private hidden!: State;
    private step = 0;
    /** A seat without a player has a bot. */
    private players = new Map<number, Player>();
    private timer?: Delayed;
    private queue = Promise.resolve();

    async onCreate() {
      this.hidden = await deal(api, { rules });
      this.maxClients = this.hidden.match.rules.seats;
      this.onMessage("move", (client, message) => this.enqueue(() => this.move(client, message)));
      this.onMessage("screen", (client, message) => this.enqueue(() => this.resize(client, message)));
      this.after(lobbyMs, () => this.begin());
    }

    onJoin({ sessionId }: Client, options: unknown) {
      const screen = Screen.safeParse(options).data;
      const seat = this.hidden.match.players.findIndex((_, seat) => !this.players.has(seat));
      if (this.step > 0) throw new Error("This match has begun.");
      if (!screen) throw new Error(BAD_SCREEN);
      this.players.set(seat, { sessionId, screen });
      if (this.players.size === this.maxClients) this.after(0, () => this.begin());
    }

    async onLeave(client: Client, consented: boolean) {
      const seat = this.seatOf(client);
      if (seat === undefined) return;
      try {
        if (consented) throw new Error("The player has left for good.");
        await this.allowReconnection(client, reconnectSeconds);
        this.enqueue(() => this.show(seat));
      } catch {
        this.players.delete(seat);
      }
    }

    private async begin() {
      await this.lock();
      await this.advance(this.hidden);
    }

    private async move(client: Client, message: unknown) {
      const [move, seat] = [Move.safeParse(message).data, this.seatOf(client)];
      const isMover = seat !== undefined && seat === this.hidden.match.turn?.seat && this.step > 0;
      const action = isMover && move?.step === this.step ? this.hidden.actions[move.choice] : undefined;
      if (isMover && action) await this.advance(await act(api, this.hidden, seat, action));
      else client.send("refused", "That move cannot be made now.");
    }

    private async resize(client: Client, message: unknown) {
      const [screen, seat] = [Screen.safeParse(message).data, this.seatOf(client)];
      if (seat === undefined) return;
      if (!screen) return client.send("refused", BAD_SCREEN);
      this.players.set(seat, { sessionId: client.sessionId, screen });
      await this.show(seat);
    }

    /** Takes a new state, sets the clock for what happens if nobody moves, and pushes each screen its view. */
    private async advance(state: State) {
      const { turn, status } = (this.hidden = state).match;
      this.step++;
      if (status === "match_over") this.timer?.clear();
      else if (!turn) this.after(pauseMs, async () => this.advance(await deal(api, state.match)));
      else {
        // Running out of time should not play better than the player would have.
        const [wait, level] = this.players.has(turn.seat) ? [turnMs, "medium" as const] : [pauseMs, "strong" as const];
        this.after(wait, async () => this.advance(await actByHint(api, state, turn.seat, level)));
      }
      await Promise.all([...this.players.keys()].map((seat) => this.show(seat)));
    }

    private async show(seat: number) {
      const player = this.players.get(seat);
      if (!player || this.step === 0) return;
      try {
        const view = await viewOf(api, this.hidden, seat, player.screen);
        this.clients.getById(player.sessionId)?.send("view", { ...view, step: this.step });
      } catch (error) {
        this.retry(() => this.show(seat), error);
      }
    }

    /** Does `job` after a while, unless the match has gone on by then. */
    private after(ms: number, job: () => Promise<void>) {
      const step = this.step;
      this.timer?.clear();
      this.timer = this.clock.setTimeout(() => this.enqueue(async () => (step === this.step ? job() : undefined)), ms);
    }

    /** One job at a time, or two moves could be judged against the same table. */
    private enqueue(job: () => Promise<void>) {
      this.queue = this.queue.then(job).catch((error: unknown) => this.retry(job, error));
    }

    private retry(job: () => Promise<void>, error: unknown) {
      console.error(`Room ${this.roomId}: ${error}`);
      if (!(error instanceof Refusal)) this.clock.setTimeout(() => this.enqueue(job), pauseMs);
    }

    private seatOf({ sessionId }: Client) {
      return [...this.players].find(([, player]) => player.sessionId === sessionId)?.[0];
    }
  };
