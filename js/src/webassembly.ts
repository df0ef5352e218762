import { createEngine, type Boneyard } from "./engine.js";
import type { Exports } from "./instance.js";

export async function fromWebAssembly(bytes: BufferSource): Promise<Boneyard> {
  const module = await WebAssembly.compile(bytes);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return createEngine({
    instantiate: () => new WebAssembly.Instance(module).exports as unknown as Exports,
    toUtf8: (text) => encoder.encode(text),
    fromUtf8: (bytes) => decoder.decode(bytes),
  });
}
