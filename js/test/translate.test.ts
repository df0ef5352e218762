// The translation to plain JavaScript keeps the bits of a float, on Hermes too.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { runOnHermes } from "./hermes.js";

const [HERE, WORK] = [import.meta.dirname, `${import.meta.dirname}/../../target/js`];
const RUN_EACH = `
  for (const [name, bytes] of INPUT) {
    const exports = instantiate({});
    const memory = new Uint8Array(exports.memory.buffer);
    memory.set(bytes);
    exports[name](1);
    print(JSON.stringify(Array.from(memory.subarray(8, 31))));
  }`;

execFileSync(`${HERE}/../node_modules/.bin/wasm-as`, [`${HERE}/floats.wat`, "-o", `${WORK}/floats.wasm`]);
writeFileSync(`${WORK}/floats.js`, execFileSync(`${HERE}/../translate/run.sh`, [`${WORK}/floats.wasm`]) + RUN_EACH);

/** The memory from byte 8 on, after each call. */
function run(calls: [name: string, bytes: Buffer][]): Buffer[] {
  const input = calls.map(([name, bytes]) => [name, [...bytes]]);
  return runOnHermes<number[]>(`${WORK}/floats.js`, input).map((bytes) => Buffer.from(bytes));
}

test("bytes that spell a NaN are moved unchanged", () => {
  // An enum's tag with padding, the whole number -1, and signalling NaNs of both sizes.
  const patterns = ["0900000040b7f9ff", "ffffffffffffffff", "010000000000f07f", "0100807f020080ff"];
  for (const name of ["move_f64", "move_f32", "reinterpret"]) {
    const memories = run(patterns.map((pattern) => [name, Buffer.from(pattern, "hex")]));
    const moved = memories.map((memory) => memory.toString("hex", 0, 8));
    assert.deepEqual(moved, patterns, name);
  }
});

test("floats still compute, and text that looks like an instruction stays as it is", () => {
  const [memory] = run([["compute", Buffer.from(Float64Array.of(9).buffer)]]);
  assert.equal(memory?.readDoubleLE(0), Math.sqrt(9) / 4 - 1);
  assert.equal(memory?.toString("utf8", 8), '(f64.add "f32")');
});
