// One match. The room keeps the state, seats and clocks, and Boneyard knows the rules.

import { CloseCode, Room, type Client, type Delayed } from "@colyseus/core";
import { Refusal, type Api, type Schemas } from "./boneyard.js";
import { BEAT_MS, Move, Screen } from "./protocol.js";
import { act, actByHint, deal, viewOf, type State, type Viewer } from "./steps.js";

export type Settings = {
  api: Api;
  rules: Schemas["MatchRulesInput"];
  /** The match begins with this many players, by default one a seat, or after `lobbyMs`. Bots take the other seats. */
  players?: number;
  lobbyMs: number;
  turnMs: number;
  /** Before a bot's move, a new round, and another try after Boneyard has failed. */
  pauseMs: number;
  reconnectSeconds: number;
  /** Whether a player who leaves for good resigns the match. Otherwise a bot takes that seat. */
  leaversResign?: boolean;
};

const BAD_SCREEN = "A screen has a width and a height, each from 100 to 10,000.";

export const roomWith = ({
  api,
  rules,
  players,
  lobbyMs,
  turnMs,
  pauseMs,
  reconnectSeconds,
  leaversResign,
}: Settings) =>
  class DominoRoom extends Room {
    /** Not Colyseus's `state`, which every client would see. */
    private hidden!: State;
    private step = 0;
    /** By session. A seat that none of them has is a bot's. */
    private viewers = new Map<string, Viewer & { untried?: Screen }>();
    private timer?: Delayed;
    private queue = Promise.resolve();

    async onCreate() {
      this.hidden = await deal(api, { rules });
      this.maxClients = players ?? this.hidden.match.rules.seats;
      this.onMessage("move", (client, message) => this.enqueue(() => this.move(client, message)));
      this.onMessage("screen", (client, message) => this.enqueue(() => this.resize(client, message)));
      this.clock.setInterval(() => this.broadcast("beat"), BEAT_MS);
      this.after(lobbyMs, () => this.begin());
    }

    /** Whoever comes once the match has begun is a spectator. */
    onJoin({ sessionId }: Client, options: unknown) {
      const screen = Screen.safeParse(options).data;
      if (!screen) throw new Error(BAD_SCREEN);
      const seat = this.step > 0 ? undefined : this.hidden.match.players.findIndex((_, seat) => !this.isTaken(seat));
      // Boneyard takes any bare width and height that `Screen` does.
      this.viewers.set(sessionId, { screen: { width: screen.width, height: screen.height }, untried: screen, seat });
      if (this.step > 0) this.enqueue(() => this.show(sessionId));
      else if (this.viewers.size === this.maxClients) this.after(0, () => this.begin());
    }

    async onLeave(client: Client, code?: number) {
      const hasQuit = code === CloseCode.CONSENTED;
      const isBack = !hasQuit && (await this.allowReconnection(client, reconnectSeconds).catch(() => false));
      if (isBack) return this.enqueue(() => this.show(client.sessionId));
      const seat = this.viewers.get(client.sessionId)?.seat;
      this.viewers.delete(client.sessionId);
      if (this.step === 0 || seat === undefined) return;
      if (leaversResign) this.enqueue(() => this.resign(seat));
      else if (seat === this.hidden.match.turn?.seat) this.setClock();
    }

    private async resign(seat: number) {
      if (!this.hidden.match.winners) await this.advance(await act(api, this.hidden, seat, { type: "resign" }));
    }

    /** A private room takes no more players, but lets in whoever has its id. */
    private async begin() {
      await this.setPrivate();
      this.maxClients = Infinity;
      await this.advance(this.hidden);
    }

    private async move(client: Client, message: unknown) {
      const [move, seat] = [Move.safeParse(message).data, this.viewers.get(client.sessionId)?.seat];
      const isMover = seat !== undefined && seat === this.hidden.match.turn?.seat && this.step > 0;
      const action = isMover && move?.step === this.step ? this.hidden.actions[move.choice] : undefined;
      if (isMover && action) await this.advance(await act(api, this.hidden, seat, action));
      else client.send("refused", "That move cannot be made now.");
    }

    private async resize(client: Client, message: unknown) {
      const [screen, viewer] = [Screen.safeParse(message).data, this.viewers.get(client.sessionId)];
      if (!screen || !viewer) return client.send("refused", BAD_SCREEN);
      viewer.untried = screen;
      await this.show(client.sessionId);
    }

    private async advance(state: State) {
      this.hidden = state;
      this.step++;
      this.setClock();
      await Promise.all([...this.viewers.keys()].map((sessionId) => this.show(sessionId, state.events)));
    }

    /** Decides what happens if nobody moves. Running out of time should not play better than the player would have. */
    private setClock() {
      const { turn, status } = this.hidden.match;
      if (status === "match_over") return this.timer?.clear();
      if (!turn) return this.after(pauseMs, async () => this.advance(await deal(api, this.hidden.match)));
      const [wait, level] = this.isTaken(turn.seat) ? [turnMs, "medium" as const] : [pauseMs, "strong" as const];
      this.after(wait, async () => this.advance(await actByHint(api, this.hidden, turn.seat, level)));
    }

    /** A new screen replaces the last good one only once Boneyard has taken it. */
    private async show(sessionId: string, events: State["events"] = []): Promise<void> {
      const [viewer, client] = [this.viewers.get(sessionId), this.clients.getById(sessionId)];
      if (!viewer || !client || this.step === 0) return;
      try {
        const screen = viewer.untried ?? viewer.screen;
        const view = await viewOf(api, this.hidden, { ...viewer, screen });
        Object.assign(viewer, { screen, untried: undefined, previous: view.table.game });
        client.send("view", { ...view, events, step: this.step });
      } catch (error) {
        if (!(error instanceof Refusal)) return this.retry(() => this.show(sessionId), error);
        client.send("refused", error.message);
        if (!viewer.untried) return;
        viewer.untried = undefined;
        await this.show(sessionId, events);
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

    private isTaken(seat: number) {
      return [...this.viewers.values()].some((viewer) => viewer.seat === seat);
    }
  };
