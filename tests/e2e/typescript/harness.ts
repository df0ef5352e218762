// Starts the server, and the browser that is on the PATH, and stops them after the tests.

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium, type Browser } from "playwright-core";
import { spawnServer } from "./server.js";

export async function startServer(): Promise<string> {
  const { url, stop } = await spawnServer();
  after(stop);
  return url;
}

export async function startBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}
