// The build for Node.

import { readFile } from "node:fs/promises";
import type { Boneyard } from "./engine.js";
import { fromWebAssembly } from "./webassembly.js";

export * from "./common.js";

export async function createBoneyard(): Promise<Boneyard> {
  return fromWebAssembly(await readFile(new URL("./boneyard.wasm", import.meta.url)));
}
