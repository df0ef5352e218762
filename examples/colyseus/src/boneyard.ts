// A typed client of Boneyard. `npm run check` makes the types from the OpenAPI document.

import createClient from "openapi-fetch";
import type { components, paths } from "../generated/api.js";

export type Schemas = components["schemas"];
export type Api = ReturnType<typeof connect>;

const PATIENCE_MS = 5000;

export const connect = (baseUrl: string) =>
  createClient<paths>({ baseUrl, fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }) });

/** The answer to a call, or its problem as an exception. */
export async function answer<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`Boneyard answered: ${error?.detail ?? error}`);
  return data;
}
