// Shows the last request as a curl command, with its answer.

/** @import { Exchange } from "./api.js" */
import { byId } from "./dom.js";

/** @type {(text: string) => string} */
const shellQuoted = (text) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/**
 * JSON with each object or list on one line if it is short.
 * @param {unknown} value
 * @param {string} indent
 * @returns {string}
 */
function pretty(value, indent = "") {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || indent.length + flat.length <= 44) return flat;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([name, member]) => `${indent}  ${isList ? "" : `${JSON.stringify(name)}: `}${pretty(member, `${indent}  `)}`,
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** @returns {(exchange: Exchange) => void} */
export function startInspector() {
  const command = byId("request", HTMLElement);
  const copy = byId("copy", HTMLButtonElement);
  copy.addEventListener("click", () => {
    // The clipboard is there only on secure pages; elsewhere the selection is ready to be copied by hand.
    getSelection()?.selectAllChildren(command);
    if (!isSecureContext) return;
    navigator.clipboard.writeText(command.textContent).then(
      () => (copy.textContent = "Copied"),
      () => (copy.textContent = "Selected"),
    );
  });
  return ({ url, request, status, answer }) => {
    command.textContent = `curl ${shellQuoted(url)} \\\n  -H 'Content-Type: application/json' \\\n  -d ${shellQuoted(request)}`;
    copy.textContent = "Copy";
    byId("answer-status", HTMLElement).textContent = String(status);
    byId("answer", HTMLElement).textContent = pretty(answer);
  };
}
