// Runs a server that a test needs, such as a bundler's, until the test ends.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 120_000;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Runs `words` with `--port` added, and gives its address once it answers. */
export async function startProgram(words: string[], cwd: string, after: (stop: () => void) => void): Promise<string> {
  const [[program = "", ...rest], port] = [words, await freePort()];
  const child = spawn(program, [...rest, "--port", String(port)], {
    cwd,
    detached: true,
    stdio: ["ignore", "ignore", "inherit"],
  });
  // A negative id ends its whole group, and so its workers too.
  after(() => child.pid && child.exitCode === null && process.kill(-child.pid));
  const url = `http://127.0.0.1:${port}`;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end && child.exitCode === null; await setTimeout(200)) {
    if (await fetch(url).catch(() => undefined)) return url;
  }
  throw new Error(`${words.join(" ")} did not start`);
}
