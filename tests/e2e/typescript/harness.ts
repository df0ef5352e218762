// Starts the release binary on a free port, and the browser that is on the PATH.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import { chromium, type Browser } from "playwright-core";

export async function startServer(): Promise<string> {
  const binary = process.env.BONEYARD_BINARY ?? `${import.meta.dirname}/../../../target/release/boneyard`;
  const env = { RUST_LOG: "boneyard::server=info" };
  const server = spawn(binary, ["--port", "0"], { env, stdio: ["ignore", "ignore", "pipe"] });
  after(() => server.kill());
  const [line] = await once(server.stderr, "data");
  return `http://${/Listening on (\S+)\./.exec(String(line))?.[1]}`;
}

export async function startBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}
