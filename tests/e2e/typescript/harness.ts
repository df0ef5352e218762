// Starts the server, and the browsers that are on the PATH, and stops them after the tests.

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium, firefox, type Browser } from "playwright-core";
import { spawnServer } from "./server.js";

export async function startServer(): Promise<string> {
  const { url, stop } = await spawnServer();
  after(stop);
  return url;
}

const onPath = (program: string): string => execFileSync("which", [program], { encoding: "utf8" }).trim();

export async function startBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}

export async function startFirefox(): Promise<Browser> {
  // This channel drives a stock Firefox, where the default needs Playwright's own build.
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  after(() => browser.close());
  return browser;
}
