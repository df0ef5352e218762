// The two ways to ask the engine: a typed call, and a stand-in for `fetch`.

import type { components, paths } from "./generated/api.js";
import { connect, type Head, type Platform } from "./instance.js";

type Problem = components["schemas"]["Problem"];
type Route = { [Path in keyof paths]: paths[Path] extends { post: object } ? Path : never }[keyof paths];
type RequestOf<Path extends Route> = Notated<paths[Path]["post"]["requestBody"]["content"]["application/json"]>;
type ContentOf<Path extends Route> = paths[Path]["post"]["responses"][200]["content"];
type AnswerOf<Path extends Route> = ContentOf<Path>[keyof ContentOf<Path>];

/** A part of a request, in which a tile may also be written as `"6-3"` or `[6, 3]`. The OpenAPI document has only the object. */
export type Notated<Part> = Part extends { left: number; right: number }
  ? Part | string | readonly [number, number]
  : Part extends readonly (infer Item)[]
    ? readonly Notated<Item>[]
    : Part extends object
      ? { [Name in keyof Part]: Notated<Part[Name]> }
      : Part;

const JSON_TYPE = "application/json";

export interface Boneyard {
  /** The answer of a `POST` route, or for `/v1/render` its SVG. A refusal is thrown as a `BoneyardError`. */
  call<Path extends Route>(path: Path, request: RequestOf<Path>): AnswerOf<Path>;
  /** Answers the `POST` routes as the service would, with no network. What comes before `/v1/` in the URL is ignored. */
  fetch: typeof fetch;
}

/** A request was refused. */
export class BoneyardError extends Error {
  override name = "BoneyardError";

  /** @param problem What the service would have answered. */
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** React Native's `URL` has no `pathname` in all versions. */
function routeOf(url: string): string {
  const path = url.replace(/^[^/]*\/\/[^/]*|[?#].*/g, "");
  return path.slice(Math.max(0, path.lastIndexOf("/v1/")));
}

export function createEngine(platform: Platform): Boneyard {
  const send = connect(platform);
  return {
    call(path, request) {
      const reply = send(["POST", path, JSON_TYPE, ""], platform.toUtf8(JSON.stringify(request) ?? ""));
      if (reply.status !== 200) throw new BoneyardError(JSON.parse(reply.body));
      return reply.mediaType === JSON_TYPE ? JSON.parse(reply.body) : reply.body;
    },

    async fetch(input, init) {
      const request = new Request(input, init);
      const body = new Uint8Array(await request.arrayBuffer());
      if (request.signal?.aborted) throw request.signal.reason ?? new Error("the request was aborted");
      const header = (name: string) => request.headers.get(name) ?? "";
      const head: Head = [request.method, routeOf(request.url), header("Content-Type"), header("Content-Encoding")];
      const reply = send(head, body);
      return new Response(reply.body, { status: reply.status, headers: { "Content-Type": reply.mediaType } });
    },
  };
}
