// Starts a Boneyard for the demo and the tests, unless BONEYARD_URL names one.

import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export async function startBoneyard(): Promise<{ url: string; stop: () => void }> {
  if (process.env.BONEYARD_URL) return { url: process.env.BONEYARD_URL, stop: () => {} };
  const cwd = fileURLToPath(new URL("../../..", import.meta.url));
  if (!existsSync(`${cwd}/Cargo.toml`)) throw new Error("Start Boneyard, and set BONEYARD_URL to its address.");
  execFileSync("cargo", ["build", "--release"], { cwd, stdio: "inherit" });
  const env = { ...process.env, RUST_LOG: "boneyard::access=off" };
  const server = spawn("cargo", ["run", "--quiet", "--release", "--", "--port", "0"], { cwd, env });
  process.once("exit", () => server.kill());
  for await (const line of createInterface(server.stderr)) {
    const address = /Listening on (\S+)\./.exec(line)?.[1];
    if (address) return { url: `http://${address}`, stop: () => server.kill() };
    console.error(line);
  }
  throw new Error("Boneyard did not start.");
}
