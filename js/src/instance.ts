// Passes a request to an instance of the binding, and reads its response.

/** What `binding/src/lib.rs` exports. */
export type Exports = {
  memory: { buffer: ArrayBuffer };
  max_body_bytes(): number;
  reserve(length: number): void;
  respond(headLength: number): void;
  buffer_start(): number;
  buffer_length(): number;
};

/** What differs between the builds. */
export type Platform = {
  instantiate(): Exports;
  toUtf8(text: string): Uint8Array;
  fromUtf8(bytes: Uint8Array): string;
};

export type Head = [method: string, path: string, contentType: string, contentEncoding: string];
export type Reply = { status: number; mediaType: string; body: string };

/** Growing the memory detaches earlier views of it, so each use takes a new one. */
function bufferOf(instance: Exports): Uint8Array {
  return new Uint8Array(instance.memory.buffer, instance.buffer_start(), instance.buffer_length());
}

/** For a deal without a seed. Not every platform has a source that is safe, and `Math.random` is not. */
function randomBytes(): number[] | null {
  const bytes = globalThis.crypto?.getRandomValues?.(new Uint8Array(16));
  return bytes ? Array.from(bytes) : null;
}

export function connect(platform: Platform): (head: Head, body: Uint8Array) => Reply {
  let instance = platform.instantiate();

  function exchange(head: Uint8Array, body: Uint8Array): string {
    const kept = body.subarray(0, instance.max_body_bytes() + 1);
    instance.reserve(head.length + kept.length);
    const request = bufferOf(instance);
    request.set(head);
    request.set(kept, head.length);
    instance.respond(head.length);
    return platform.fromUtf8(bufferOf(instance));
  }

  return (head, body) => {
    try {
      const response = exchange(platform.toUtf8(JSON.stringify([...head, randomBytes()])), body);
      const [space, newline] = [response.indexOf(" "), response.indexOf("\n")];
      return {
        status: Number(response.slice(0, space)),
        mediaType: response.slice(space + 1, newline),
        body: response.slice(newline + 1),
      };
    } catch (error) {
      // Rust cannot unwind here, so a call that broke off, as when the stack runs out, leaves its memory half changed.
      instance = platform.instantiate();
      throw error;
    }
  };
}
