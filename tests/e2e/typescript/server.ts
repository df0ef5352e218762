// Starts the release binary on a free port.

import { spawn } from "node:child_process";
import { once } from "node:events";

export async function spawnServer(): Promise<{ url: string; stop(): void }> {
  const binary = process.env.BONEYARD_BINARY ?? `${import.meta.dirname}/../../../target/release/boneyard`;
  const env = { RUST_LOG: "boneyard::access=off" };
  const server = spawn(binary, ["--port", "0"], { env, stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(server.stderr, "data");
  return { url: `http://${/Listening on (\S+)\./.exec(String(line))?.[1]}`, stop: () => void server.kill() };
}
