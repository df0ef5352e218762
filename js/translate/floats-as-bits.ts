// Rewrites a WebAssembly module so that it carries every float as a whole number with the same bits. It reads the
// module from standard input and prints the new one, both in the text format of `wasm-dis`.
//
// Rust may move any bytes as a float, such as an enum's tag and padding, since WebAssembly keeps a float's bits.
// JavaScript does not: if the bytes spell a NaN, Hermes and other engines put their own NaN in its place.
// After this rewriting, a value is a float only while something is computed from it.

import { text } from "node:stream/consumers";

const FLOAT = /f(32|64)/;
/** A string, a float constant with its value, or a word. */
const TOKEN = /"(?:[^"\\]|\\.)*"|\(f\d\d\.const [^)]*\)|[$\w.]+/g;
const COMPARISONS = ["eq", "ne", "lt", "le", "gt", "ge"];
const WITH_TWO_OPERANDS = [...COMPARISONS, "add", "sub", "mul", "div", "min", "max", "copysign"];

const bitsType = (type: string) => type.replace(FLOAT, "i$1");
const toBits = (type: string, value: string) =>
  FLOAT.test(type) ? `(${bitsType(type)}.reinterpret_${type} ${value})` : value;
const fromBits = (type: string, value: string) =>
  FLOAT.test(type) ? `(${type}.reinterpret_${bitsType(type)} ${value})` : value;

/** Rust's `as` gives 0 for a NaN, and the nearest limit for a float beyond them. wasm2js has no such instruction. */
function saturated(instruction: string, floatType: string, value: string): string {
  const type = instruction.slice(0, 3);
  const count = 2n ** BigInt(type.slice(1));
  const least = instruction.endsWith("_s") ? -count / 2n : 0n;
  const unless = (test: string, bound: string, result: bigint, otherwise: string) =>
    `(if (result ${type}) (${floatType}.${test} ${value} ${bound}) (then (${type}.const ${result})) (else ${otherwise}))`;
  const inRange = `(${instruction.replace("_sat", "")} ${value})`;
  const notAbove = unless("ge", `(${floatType}.const ${least + count})`, least + count - 1n, inRange);
  return unless("ne", value, 0n, unless("le", `(${floatType}.const ${least})`, least, notAbove));
}

/** A function that does what an instruction does, such as `f64.convert_i32_u`, but takes and gives bits. */
function standIn(instruction: string): string {
  const [prefix = "", operation = ""] = instruction.split(".");
  const operandType = /[if](32|64)/.exec(operation)?.[0] ?? prefix;
  const resultType = COMPARISONS.includes(operation) ? "i32" : prefix;
  const indexes = WITH_TWO_OPERANDS.includes(operation) ? [0, 1] : [0];
  const parameters = indexes.map(() => bitsType(operandType)).join(" ");
  const operands = indexes.map((index) => fromBits(operandType, `(local.get ${index})`)).join(" ");
  const body = operation.startsWith("reinterpret")
    ? "(local.get 0)"
    : operation.startsWith("trunc_sat")
      ? saturated(instruction, operandType, operands)
      : toBits(resultType, `(${instruction} ${operands})`);
  return `(func $${instruction} (param ${parameters}) (result ${bitsType(resultType)}) ${body})`;
}

function floatsAsBits(module: string): string {
  const instructions = new Set<string>();
  const rewritten = module.replace(TOKEN, (token) => {
    if (!FLOAT.test(token) || /^["$]/.test(token)) return token;
    if (token.startsWith("(")) return toBits(token.slice(1, 4), token);
    if (/^f\d\d(\.load|\.store)?$/.test(token)) return bitsType(token);
    instructions.add(token);
    return `call $${token}`;
  });
  return rewritten.replace(/\)\s*$/, () => `${[...instructions].map(standIn).join("\n")})`);
}

process.stdout.write(floatsAsBits(await text(process.stdin)));
