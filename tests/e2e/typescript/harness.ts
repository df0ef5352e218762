// Starts the server, and the browsers that are on the PATH, and stops them after the tests.

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium, type Browser } from "playwright-core";
import puppeteer from "puppeteer-core";
import { spawnServer } from "./server.js";

export async function startServer(): Promise<string> {
  const { url, stop } = await spawnServer();
  after(stop);
  return url;
}

const onPath = (program: string): string => execFileSync("which", [program], { encoding: "utf8" }).trim();
const chromiumPath = (): string => process.env.CHROMIUM ?? onPath("chromium");

export async function startBrowser(): Promise<Browser> {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}

/** For tests in both browsers. Puppeteer drives a stock Firefox, where Playwright needs its own build. */
export const launchEither = (name: "Chromium" | "Firefox"): ReturnType<typeof puppeteer.launch> =>
  puppeteer.launch(
    name === "Firefox"
      ? { browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") }
      : { executablePath: chromiumPath(), args: ["--disable-quic", "--no-sandbox"] },
  );
