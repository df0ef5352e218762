// Calls the public API. The playground knows no rule of the game that does not come through here.

/** @import { Schemas, paths } from "boneyard-api" */
/** @typedef {"validate" | "place" | "layout" | "moves" | "train"} Route */
/** @typedef {{ url: string, request: string, status: number, answer: unknown }} Exchange */

/** @type {(exchange: Exchange) => void} */
let report = () => {};

/** @param {(exchange: Exchange) => void} listener */
export function onExchange(listener) {
  report = listener;
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {paths[`/v1/${R}`]["post"]["requestBody"]["content"]["application/json"]} body
 * @param {{ quiet?: boolean }} [options] A quiet call is not shown, since the player did not ask for it.
 * @returns {Promise<paths[`/v1/${R}`]["post"]["responses"][200]["content"]["application/json"]>}
 */
export async function call(route, body, { quiet = false } = {}) {
  const url = new URL(`v1/${route}`, document.baseURI).href;
  const request = JSON.stringify(body);
  const response = await fetch(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: request });
  const answer = await response.json();
  if (!quiet || !response.ok) report({ url, request, status: response.status, answer });
  if (!response.ok) throw new Error(/** @type {Schemas["Problem"]} */ (answer).detail);
  return answer;
}
