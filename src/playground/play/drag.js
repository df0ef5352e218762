// Lets a tile be dragged, by mouse, pen or touch.

import { centreOf, onPress, slide } from "../shared/dom.js";

/** How far a pointer must move, in pixels, for a press to be a drag. */
const THRESHOLD = 6;

/**
 * @param {HTMLElement} element
 * @param {object} handlers
 * @param {(byKeyboard: boolean) => void} handlers.tap
 * @param {() => void} handlers.lift
 * @param {(centre?: DOMPoint) => boolean} handlers.drop Says whether the tile was taken; if not, it slides back.
 */
export function makeDraggable(element, { tap, lift, drop }) {
  /** @type {{ press: PointerEvent, home: DOMRect, copy?: HTMLElement } | undefined} */
  let drag;
  let wasDragged = false;

  element.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || drag) return;
    element.setPointerCapture(press.pointerId);
    drag = { press, home: element.getBoundingClientRect() };
    wasDragged = false;
  });

  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.press.pointerId) return;
    const [dx, dy] = [event.clientX - drag.press.clientX, event.clientY - drag.press.clientY];
    if (!drag.copy && Math.hypot(dx, dy) < THRESHOLD) return;
    if (!drag.copy) {
      drag.copy = flyingCopy(element, drag.home);
      wasDragged = true;
      lift();
    }
    drag.copy.style.transform = `translate(${drag.home.x + dx}px, ${drag.home.y + dy}px)`;
  });

  /** @param {PointerEvent} event */
  async function release(event) {
    if (event.pointerId !== drag?.press.pointerId) return;
    const { copy } = drag;
    drag = undefined;
    if (!copy) return;
    if (!drop(event.type === "pointerup" ? centreOf(copy) : undefined)) {
      const [home, released] = [element.getBoundingClientRect(), copy.style.transform];
      copy.style.transform = `translate(${home.x}px, ${home.y}px)`;
      await slide(copy, released);
    }
    copy.remove();
    element.classList.remove("lifted");
  }
  // The capture is also lost when the hand is redrawn in mid-drag, and that event goes to the document.
  element.addEventListener("pointerup", (event) => void release(event));
  element.addEventListener("gotpointercapture", () => {
    document.addEventListener("lostpointercapture", (event) => void release(event), { once: true });
  });

  onPress(element, (byKeyboard) => (byKeyboard || !wasDragged) && tap(byKeyboard));
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} size
 * @returns {HTMLElement}
 */
function flyingCopy(element, { width, height }) {
  const copy = document.createElement("div");
  copy.className = "held flying";
  copy.append(...[...element.children].map((child) => child.cloneNode(true)));
  Object.assign(copy.style, { width: `${width}px`, height: `${height}px` });
  element.closest(".view")?.append(copy);
  element.classList.add("lifted");
  return copy;
}
