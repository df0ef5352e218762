// The build in plain JavaScript, for platforms that may not compile WebAssembly. Hermes may lack `TextDecoder` too.

import { createEngine, type Boneyard } from "./engine.js";
import { instantiate } from "./generated/translated.js";

export * from "./common.js";

/** A function takes only so many arguments. */
const BYTES_AT_ONCE = 4096;

// The URI functions are the UTF-8 codec that every engine has, and on Hermes they are far quicker than a loop.
function toUtf8(text: string): Uint8Array {
  const binary = unescape(encodeURIComponent(text));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function fromUtf8(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return decodeURIComponent(escape(binary));
}

export async function createBoneyard(): Promise<Boneyard> {
  return createEngine({ instantiate: () => instantiate({}), toUtf8, fromUtf8 });
}
