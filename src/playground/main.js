// Starts the playground, and shows the view that the address names.

import { inspect } from "./inspect/view.js";
import { play } from "./play/view.js";
import { copyOnClick } from "./shared/copy.js";
import { byId } from "./shared/dom.js";
import { currentLink, recall, remember } from "./shared/memory.js";
import { train } from "./train/view.js";

const VIEWS = { play, train, inspect };

function showView() {
  const [, wanted, query] = /^#(\w+)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const shown = wanted === "train" || wanted === "inspect" ? wanted : "play";
  for (const [name, { desk }] of Object.entries(VIEWS)) {
    desk.stop();
    byId(name, HTMLElement).hidden = byId(`${name}-side`, HTMLElement).hidden = name !== shown;
    document.querySelector(`nav a[href="#${name}"]`)?.setAttribute("aria-current", String(name === shown));
  }
  VIEWS[shown].desk.showExchanges();
  VIEWS[shown].enter(new URLSearchParams(query ?? recall(shown) ?? ""));
  scrollTo(0, 0);
}

/** @param {boolean} isFolded On a desktop, the table then gets the whole window. */
function foldPanel(isFolded) {
  document.body.classList.toggle("folded", isFolded);
  byId("fold", HTMLElement).ariaExpanded = String(!isFolded);
  byId("fold", HTMLElement).textContent = isFolded ? "Show panel" : "Hide panel";
  remember("folded", String(isFolded));
}

foldPanel(recall("folded") === "true");
byId("fold", HTMLElement).addEventListener("click", () => foldPanel(!document.body.matches(".folded")));
copyOnClick(byId("copy-request", HTMLButtonElement), () => byId("request", HTMLElement).textContent);
for (const id of ["link-train", "link-inspect"]) copyOnClick(byId(id, HTMLButtonElement), currentLink);
// Not `hashchange`, which fires later: by then the previous view could have overwritten the new address with its own.
addEventListener("popstate", showView);
// `pageshow` fires after the browser has restored the form controls, and also when Back restores a cached page.
addEventListener("pageshow", showView);
