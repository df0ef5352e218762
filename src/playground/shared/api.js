// Calls the public API. The playground has no game rules of its own: it asks the service.

/** @import { Schemas, paths } from "boneyard-api" */
/** @typedef {{ [Path in keyof paths]: Path extends `/v1/${infer Name}` ? Name : never }[keyof paths]} Route */
/** @typedef {Schemas["Violation"]} Violation */
/** @typedef {{ route: Route, url: string, request: string, outcome: string, answer: unknown, failed: boolean }} Exchange */
/**
 * A body that is a string is sent as it is.
 * @typedef {<R extends Route>(
 *   route: R,
 *   body: paths[`/v1/${R}`]["post"]["requestBody"]["content"]["application/json"] | string,
 * ) => Promise<paths[`/v1/${R}`]["post"]["responses"][200]["content"] extends { "application/json": infer Answer } ? Answer : unknown>} Call
 */

const PATIENCE_MS = 8000;
/** The statuses that blame the body. Any other may come from a proxy, and pass. */
const REFUSALS = [400, 413, 422];

/** The service gave no usable answer. The same request may work later. */
export class Outage extends Error {}

/** The service rejected the request, so sending it again would not help. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor({ code, detail, errors }) {
    super(detail);
    /** @type {Violation[]} */
    this.violations = errors?.length ? errors : [{ code, pointer: "", detail }];
  }
}

/** @type {(error: unknown) => Violation[]} The violations of a refusal. Any other error is thrown on. */
export function violationsIn(error) {
  if (error instanceof Refusal) return error.violations;
  throw error;
}

/**
 * @param {AbortSignal} signal Aborts the calls whose answers are no longer wanted.
 * @param {(exchange: Exchange) => void} report
 * @returns {Call}
 */
export const caller = (signal, report) => async (route, body) => {
  const [url, request] = [
    new URL(`v1/${route}`, document.baseURI).href,
    typeof body === "string" ? body : JSON.stringify(body),
  ];
  const { status, text, silence } = await send(url, request, signal);
  signal.throwIfAborted();
  const answer = route === "render" && status === 200 ? text : parsed(text);
  const failed = status !== 200 || answer === undefined;
  report({ route, url, request, outcome: String(status ?? "none"), answer: answer ?? text, failed });
  if (!failed) return answer;
  if (status === undefined) throw new Outage(silence);
  if (status === 429 || status === 503) throw new Outage("The service is busy.");
  if (REFUSALS.includes(status) && typeof answer?.detail === "string") throw new Refusal(answer);
  throw new Outage(`The service gave no usable answer (status ${status}).`);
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
