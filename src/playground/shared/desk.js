// Runs a view's API calls, and shows its status line and a "Try again" button.
//
// An errand is an async task that calls the service and then updates the page. Only one runs at a time. It makes all
// its calls before it changes the page, so an errand that fails or is replaced by a newer one changes nothing.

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
  /** @type {string | undefined} */
  #pinnedBody;
  /** @type {Exchange | undefined} */
  #pinned;

  /** @param {string} id The id of the element that holds the status line. */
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

  /** Whether the status line shows an error. */
  get isAlarmed() {
    return this.#line.matches(".alarm");
  }

  /** @type {(text: string, tone?: "plain" | "alarm") => void} */
  say(text, tone = "plain") {
    this.#text.textContent = text;
    this.#line.classList.toggle("alarm", tone === "alarm");
  }

  /**
   * Aborts the running errand, if any, and starts this one after `pauseMs`.
   * @type {(errand: Errand, pauseMs?: number) => void}
   */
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

  /** @param {string} [body] The request with this body stays first in the panel, whatever is asked after it. */
  pin(body) {
    [this.#pinnedBody, this.#pinned] = [body, undefined];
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
      this.#failed = errand;
      this.#retry.hidden = false;
    } finally {
      clearTimeout(slow);
      if (this.#running === running) {
        this.#running = undefined;
        this.#line.classList.remove("slow");
      }
    }
    if (exchanges.length === 0) return;
    this.#pinned ??= exchanges.find(({ request }) => request === this.#pinnedBody);
    this.#exchanges = [...new Set([this.#pinned ?? [], exchanges].flat())];
    this.showExchanges();
  }
}
