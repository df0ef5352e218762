// A typed client of Boneyard. `npm run check` makes the types from the OpenAPI document.

import createClient from "openapi-fetch";
import type { components, paths } from "../generated/api.js";

export type Schemas = components["schemas"];
export type Api = ReturnType<typeof connect>;

const PATIENCE_MS = 5000;

export const connect = (baseUrl: string) =>
  createClient<paths>({ baseUrl, fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }) });

/** Boneyard found fault with a request. Unlike other failures, this one would come again. */
export class Refusal extends Error {}

/** The answer to a call, or its problem as an exception. */
export async function answer<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data !== undefined) return data;
  throw error?.status === 422 ? new Refusal(error.detail) : new Error(`Boneyard answered: ${error?.detail ?? error}`);
}
