// Small helpers for the page. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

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

/** @type {<T extends Element>(element: T, attributes: Attributes, children: (Node | string)[]) => T} */
function filled(element, attributes, children) {
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
export const html = (name, attributes, ...children) => filled(document.createElement(name), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElementTagNameMap[Name]}
 */
export const svg = (name, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

/**
 * Slides an element from a transform to its own, even if that changes meanwhile. It jumps if the user prefers reduced motion.
 * @param {Element} element
 * @param {string} from
 * @returns {Promise<unknown>}
 */
export function slide(element, from, milliseconds = 320) {
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : milliseconds;
  const timing = { duration, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
  const animation = element.animate([{ transform: from, offset: 0 }], timing);
  return animation.finished.catch(() => {});
}

/**
 * Calls `action` on a click. Ignores the second click of a double click, because the first may have put a different
 * control under the pointer.
 * @param {HTMLElement | SVGElement} element
 * @param {(byKeyboard: boolean, event: Event) => void} action
 * @param {() => boolean} mayRepeat Whether to accept the second click anyway.
 */
export function onPress(element, action, mayRepeat = () => false) {
  element.addEventListener("click", (event) => {
    const clicks = event instanceof UIEvent ? event.detail : 0;
    if ((clicks <= 1 || mayRepeat()) && element.ariaDisabled !== "true") action(clicks === 0, event);
  });
}

const RESIZE_PAUSE_MS = 150;

/** @type {(element: Element, action: () => void) => void} Calls `action` once a visible element has stopped changing size. */
export function onResize(element, action) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(() => element.clientWidth > 0 && action(), RESIZE_PAUSE_MS);
  }).observe(element);
}

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @type {(element: Element) => DOMPoint} Its middle on the screen. */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMPoint(x + width / 2, y + height / 2);
}
