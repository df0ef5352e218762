// Small helpers for the page.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`#${id} is not a ${type.name}`);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElementTagNameMap[Name]}
 */
export function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  element.append(...children);
  return element;
}

/**
 * Slides an element between two transforms, unless the reader prefers stillness.
 * @param {Element} element
 * @param {string} from
 * @param {string} to
 * @returns {Promise<unknown>}
 */
export function slide(element, from, to) {
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 320;
  const animation = element.animate({ transform: [from, to] }, { duration, easing: "cubic-bezier(0.3, 0, 0.2, 1)" });
  return animation.finished.catch(() => {});
}

/** A line that tells the player what happened, and the queue that runs their actions one at a time. */
export class Status {
  #line;
  #queue = Promise.resolve();

  /** @param {string} id */
  constructor(id) {
    this.#line = byId(id, HTMLElement);
  }

  /**
   * @param {string} text
   * @param {{ refused?: boolean }} [options]
   */
  say(text, { refused = false } = {}) {
    this.#line.textContent = text;
    this.#line.classList.toggle("refused", refused);
  }

  /**
   * Runs an action after the earlier ones, and shows its error if it fails.
   * @param {() => Promise<void> | void} action
   * @returns {Promise<boolean>} Whether it succeeded.
   */
  run(action) {
    const outcome = this.#queue.then(action).then(
      () => true,
      (/** @type {unknown} */ error) => {
        this.say(error instanceof Error ? error.message : String(error), { refused: true });
        return false;
      },
    );
    this.#queue = outcome.then(() => {});
    return outcome;
  }
}
