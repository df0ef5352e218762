// The usual build. It carries its WebAssembly inside, since bundlers lose a separate file. The package's types are made from it.

import { gunzipSync } from "fflate";
import { createEngine, type Boneyard } from "./engine.js";
import compressed from "./generated/boneyard.wasm.gz";
import type { Exports } from "./instance.js";

export * from "./common.js";

/** Loads the engine. It keeps nothing between calls, so one serves every match. */
export async function createBoneyard(): Promise<Boneyard> {
  const module = await WebAssembly.compile(new Uint8Array(gunzipSync(compressed)));
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return createEngine({
    instantiate: () => new WebAssembly.Instance(module).exports as unknown as Exports,
    toUtf8: (text) => encoder.encode(text),
    fromUtf8: (bytes) => decoder.decode(bytes),
  });
}
