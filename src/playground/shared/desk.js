// A view's dealings with the service: one errand at a time, a line that says how things stand, and a way to try again.
//
// An errand makes all its calls before it changes the page. So one that fails, or gives way to a newer one, leaves no trace.

/** @import { Call, Exchange } from "./api.js" */
/** @typedef {(call: Call, signal: AbortSignal) => Promise<void>} Errand */
import { Outage, Refusal, caller } from "./api.js";
import { byId, html, onPress } from "./dom.js";
import { showExchanges } from "./exchanges.js";

const SLOW_MS = 1500;

export class Desk {
  #text = html("span", { role: "status" });
  #retry = html("button", { hidden: "" }, "Try again");
  #line;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {Errand | undefined} */
  #errand;
  /** @type {Errand | undefined} */
  #failed;
  /** @type {Exchange[]} */
  #exchanges = [];

  /** @param {string} id The element for the line. */
  constructor(id) {
    this.#line = byId(id, HTMLElement);
    this.#line.append(this.#text, this.#retry);
    const retry = () => this.#failed && this.run(this.#failed);
    onPress(this.#retry, retry);
    addEventListener("online", retry);
  }

  /** Whether an errand is under way, or waits to be tried again. */
  get isBusy() {
    return this.#running !== undefined || this.#failed !== undefined;
  }

  get errandUnderWay() {
    return this.#running && this.#errand;
  }

  /** Whether the line tells of something that went wrong. */
  get isAlarmed() {
    return this.#line.matches(".alarm");
  }

  /** @type {(text: string, tone?: "plain" | "alarm") => void} */
  say(text, tone = "plain") {
    this.#text.textContent = text;
    this.#line.classList.toggle("alarm", tone === "alarm");
  }

  /** @type {(errand: Errand, pauseMs?: number) => void} Gives up the errand under way for this one. */
  run(errand, pauseMs = 0) {
    this.stop();
    this.#errand = errand;
    const running = (this.#running = new AbortController());
    const begin = setTimeout(() => void this.#attempt(errand, running), pauseMs);
    running.signal.addEventListener("abort", () => clearTimeout(begin));
  }

  stop() {
    this.#running?.abort();
    this.#running = this.#failed = undefined;
    this.#retry.hidden = true;
    this.#line.classList.remove("slow");
  }

  /** Shows this view's last requests in the panel, which all views share. */
  showExchanges() {
    showExchanges(this.#exchanges);
  }

  /** @type {(errand: Errand, running: AbortController) => Promise<void>} */
  async #attempt(errand, running) {
    /** @type {Exchange[]} */
    const exchanges = [];
    const slow = setTimeout(() => running.signal.aborted || this.#line.classList.add("slow"), SLOW_MS);
    try {
      await errand(
        caller(running.signal, (exchange) => exchanges.push(exchange)),
        running.signal,
      );
    } catch (error) {
      if (running.signal.aborted) return;
      if (!(error instanceof Outage || error instanceof Refusal)) throw error;
      this.say(error instanceof Refusal ? `The service refused: ${error.message}` : error.message, "alarm");
      this.#failed = error instanceof Outage ? errand : undefined;
      this.#retry.hidden = !this.#failed;
    } finally {
      clearTimeout(slow);
      if (this.#running === running) {
        this.#running = undefined;
        this.#line.classList.remove("slow");
      }
    }
    if (exchanges.length === 0) return;
    this.#exchanges = exchanges;
    this.showExchanges();
  }
}
