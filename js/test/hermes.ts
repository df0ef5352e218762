// Runs a program that imports the package on Hermes, resolved and translated as Metro would.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transformSync } from "@babel/core";
import { buildSync } from "esbuild";

const FOLDER = `${import.meta.dirname}/../../target/js`;
const BINARY = `hermes-engine-cli/${process.platform === "darwin" ? "osx" : "linux64"}-bin/hermes`;

/** `program` finds `input` in the global `INPUT`. The result has the JSON of each line that it prints. */
export function runOnHermes<Line>(program: string, input: unknown): Line[] {
  const { outputFiles } = buildSync({
    entryPoints: [program],
    conditions: ["react-native"],
    bundle: true,
    write: false,
  });
  const options = {
    presets: [["@babel/preset-env", { targets: { ie: 11 } }]],
    compact: true,
    sourceType: "script" as const,
  };
  const code = transformSync(outputFiles.map(({ text }) => text).join(""), options)?.code;
  writeFileSync(`${FOLDER}/hermes.js`, `var INPUT = JSON.parse(${JSON.stringify(JSON.stringify(input))});\n${code}`);
  const hermes = createRequire(import.meta.url).resolve(BINARY);
  const output = execFileSync(hermes, ["-O", "-w", `${FOLDER}/hermes.js`], { encoding: "utf8", maxBuffer: Infinity });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
