// A typed client. `npm run generate` makes the types from the OpenAPI document.

import createClient from "openapi-fetch";
import type { components, paths } from "../generated/api.js";

export type { paths };
export type Schemas = components["schemas"];
export type Api = ReturnType<typeof connect>;

export const connect = (baseUrl: string) => createClient<paths>({ baseUrl });

/** The answer to a call, or its problem as an exception. */
export async function answer<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}
