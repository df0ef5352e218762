// The panel that shows a view's last requests, each as a curl command with its answer.

/** @import { Exchange, Route } from "./api.js" */
import { byId, html } from "./dom.js";

const command = byId("request", HTMLElement);
const routes = byId("routes", HTMLSelectElement);

/** @type {Exchange[]} */
let shown = [];
/** @type {Route | undefined} The route that the user last selected in the panel. */
let preferred;

/** @type {(text: string) => string} */
const shellQuoted = (text) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** @type {(value: unknown, indent?: string) => string} JSON with each object or list on one line if it is short. */
function pretty(value, indent = "") {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || indent.length + flat.length <= 44) return flat;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([name, member]) => `${indent}  ${isList ? "" : `${JSON.stringify(name)}: `}${pretty(member, `${indent}  `)}`,
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** @param {Exchange[]} exchanges */
export function showExchanges(exchanges) {
  shown = exchanges;
  routes.replaceChildren(...shown.map(({ route }) => html("option", {}, `/v1/${route}`)));
  // An earlier failure was only a probe, which the page has got over.
  const telling = shown.slice(-1).find(({ failed }) => failed) ?? shown.findLast(({ route }) => route === preferred);
  routes.selectedIndex = telling ? shown.indexOf(telling) : 0;
  showChosen();
}

function showChosen() {
  const exchange = shown[routes.selectedIndex];
  const answer = exchange?.answer ?? "";
  command.textContent = exchange
    ? `curl ${shellQuoted(exchange.url)} \\\n  -H 'Content-Type: application/json' \\\n  -d ${shellQuoted(exchange.request)}`
    : "";
  byId("answer-status", HTMLElement).textContent = exchange?.outcome ?? "";
  byId("answer", HTMLElement).textContent = typeof answer === "string" ? answer : pretty(answer);
}

routes.addEventListener("change", () => {
  preferred = shown[routes.selectedIndex]?.route;
  showChosen();
});
