// The build for browsers and Web Workers. The package's types are made from it.

import type { Boneyard } from "./engine.js";
import { fromWebAssembly } from "./webassembly.js";

export * from "./common.js";

/** Loads the engine. It keeps nothing between calls, so one serves every match. */
export async function createBoneyard(): Promise<Boneyard> {
  const url = new URL("./boneyard.wasm", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}; serve the package's dist/boneyard.wasm there`);
  return fromWebAssembly(await response.arrayBuffer());
}
