// Steps through a finished round, with the service's verdict on each of the player's decisions.

/** @import { Schemas } from "boneyard-api" */
/** @import { Call } from "../shared/api.js" */
/** @import { Desk } from "../shared/desk.js" */
/** @import { Controls } from "./controls.js" */
/** @import { RoundLog } from "./steps.js" */
import { byId, onPress } from "../shared/dom.js";
import { Stepper } from "../shared/stepper.js";
import { describeDecision, describeReview } from "./advice.js";
import { YOU, sceneOf } from "./scene.js";
import { chosenScreen } from "./setup.js";
import { describeEvents } from "./words.js";

const STEPPING_PAUSE_MS = 30;

export class Review {
  #desk;
  #controls;
  #stepper = new Stepper(byId("review-steps", HTMLElement), (step) => this.#goTo(step));
  /** @type {{ record: RoundLog, decisions: Schemas["Decision"][], step: number } | undefined} */
  #open;

  /**
   * @param {Desk} desk
   * @param {Controls} controls
   */
  constructor(desk, controls) {
    this.#desk = desk;
    this.#controls = controls;
    const next = () => {
      const { decisions = [], step = 0 } = this.#open ?? {};
      this.#goTo((decisions.find(({ index }) => index > step) ?? decisions[0])?.index ?? step);
    };
    onPress(byId("next-decision", HTMLElement), next, () => true);
  }

  get isOpen() {
    return this.#open !== undefined;
  }

  /** @param {RoundLog} record */
  open(record) {
    this.#desk.run(async (call) => {
      const { decisions } = await call("match/review", { ...record, seat: YOU });
      await this.#show(call, record, decisions, record.log.length);
      // The button that opened the review is hidden now.
      byId("next-decision", HTMLElement).focus();
    });
  }

  close() {
    this.#open = undefined;
    byId("play", HTMLElement).classList.remove("reviewing");
  }

  refresh() {
    this.#goTo(this.#open?.step ?? 0);
  }

  /** @param {number} step */
  #goTo(step) {
    const open = this.#open;
    if (!open) return;
    open.step = step;
    this.#desk.run((call) => this.#show(call, open.record, open.decisions, step), STEPPING_PAUSE_MS);
  }

  /**
   * Shows the round after so many entries of its log. If a decision comes next, it marks the best action and the one taken.
   * @type {(call: Call, record: RoundLog, decisions: Schemas["Decision"][], step: number) => Promise<void>}
   */
  async #show(call, record, decisions, step) {
    const state = await call("match/replay", { ...record, log: record.log.slice(0, step) });
    const scene = await sceneOf(call, state, chosenScreen());
    const decision = decisions.find(({ index }) => index === step);
    const latest = state.events.filter(({ index }) => index === step - 1);
    this.#open = { record, decisions, step };
    byId("play", HTMLElement).classList.add("reviewing");
    this.#controls.show(scene, false);
    this.#stepper.show(step, record.log.length, 1);
    if (decision) this.#controls.showHint(decision.best, decision.grade === "best" ? undefined : decision.action);
    const news = step === record.log.length ? describeReview(decisions) : describeEvents(state, latest);
    this.#desk.say(decision ? describeDecision(scene, decision) : news);
  }
}
