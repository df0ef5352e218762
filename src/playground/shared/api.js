// Calls the public API. The playground has no game rules of its own: it asks the service.

/** @import { Schemas, paths } from "boneyard-api" */
/** @typedef {"validate" | "place" | "layout" | "moves" | "train" | "match/deal" | "match/act" | "match/hint"} Route */
/** @typedef {{ route: Route, url: string, request: string, outcome: string, answer: unknown, failed: boolean }} Exchange */
/**
 * @typedef {<R extends Route>(
 *   route: R,
 *   body: paths[`/v1/${R}`]["post"]["requestBody"]["content"]["application/json"],
 * ) => Promise<paths[`/v1/${R}`]["post"]["responses"][200]["content"]["application/json"]>} Call
 */

const PATIENCE_MS = 8000;

/** The service gave no usable answer. The same request may work later. */
export class Outage extends Error {}

/** The service rejected the request, so sending it again would not help. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor({ detail, errors = [] }) {
    super(detail);
    this.violations = errors;
  }
}

/**
 * @param {AbortSignal} signal Aborts the calls whose answers are no longer wanted.
 * @param {(exchange: Exchange) => void} report
 * @returns {Call}
 */
export const caller = (signal, report) => async (route, body) => {
  const [url, request] = [new URL(`v1/${route}`, document.baseURI).href, JSON.stringify(body)];
  const { status, text, silence } = await send(url, request, signal);
  signal.throwIfAborted();
  const answer = parsed(text);
  const failed = status !== 200 || answer === undefined;
  report({ route, url, request, outcome: String(status ?? "none"), answer: answer ?? text, failed });
  if (!failed) return answer;
  if (status === undefined) throw new Outage(silence);
  if (status < 500 && typeof answer?.detail === "string") throw new Refusal(answer);
  throw new Outage(status === 503 ? "The service is busy." : `The service gave no usable answer (status ${status}).`);
};

/** @type {(url: string, body: string, signal: AbortSignal) => Promise<{ status?: number, text: string, silence?: string }>} */
async function send(url, body, signal) {
  const [headers, timeout] = [{ "Content-Type": "application/json" }, AbortSignal.timeout(PATIENCE_MS)];
  try {
    const response = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.any([signal, timeout]) });
    return { status: response.status, text: await response.text() };
  } catch {
    const silence = timeout.aborted ? "The service did not answer in time." : "The service cannot be reached.";
    return { text: "", silence };
  }
}

/** @type {(text: string) => ReturnType<JSON["parse"]>} Undefined if the text is not JSON. */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
