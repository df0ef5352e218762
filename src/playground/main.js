// Starts the playground, and shows the view that the address names.

import { onExchange } from "./api.js";
import { byId } from "./dom.js";
import { startInspector } from "./inspector.js";
import { startTablePage } from "./table-page.js";
import { startTrainPage } from "./train-page.js";

onExchange(startInspector());
startTrainPage();
const table = startTablePage();

function showView() {
  const shown = location.hash === "#train" ? "train" : "table";
  for (const view of ["table", "train"]) {
    byId(`${view}-page`, HTMLElement).hidden = view !== shown;
    byId(`${view}-settings`, HTMLElement).hidden = view !== shown;
    document.querySelector(`nav a[href="#${view}"]`)?.setAttribute("aria-current", String(view === shown));
  }
  if (shown !== "table") table.leave();
}

addEventListener("hashchange", showView);
showView();
