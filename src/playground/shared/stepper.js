// A slider with two buttons, for stepping through plays or a log.

import { html } from "./dom.js";

export class Stepper {
  #back = html("button", { "aria-label": "One step back" }, "‹");
  #slider = html("input", { type: "range", min: 0, max: 0, "aria-label": "Steps shown", autocomplete: "off" });
  #on = html("button", { "aria-label": "One step on" }, "›");
  #count = html("span", {});

  /**
   * @param {HTMLElement} row
   * @param {(step: number, isLast: boolean) => void} onStep
   */
  constructor(row, onStep) {
    const slider = this.#slider;
    /** @param {number} change */
    const move = (change) => {
      slider.valueAsNumber += change;
      onStep(slider.valueAsNumber, slider.value === slider.max);
    };
    slider.addEventListener("input", () => move(0));
    this.#back.addEventListener("click", () => move(-1));
    this.#on.addEventListener("click", () => move(1));
    row.prepend(this.#back, slider, this.#on, this.#count);
  }

  /** @type {(step: number, last: number, first?: number) => void} */
  show(step, last, first = 0) {
    Object.assign(this.#slider, { min: first, max: last, value: step });
    this.#count.textContent = `${step} of ${last}`;
    this.#back.ariaDisabled = String(step <= first);
    this.#on.ariaDisabled = String(step >= last);
  }
}
