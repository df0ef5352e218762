// Starts the server, and the browsers that are on the PATH, and stops them after the tests.
// Tests get pages and never a browser, so that each fails on any console error.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, type TestContext } from "node:test";
import { chromium, type BrowserContextOptions, type Page } from "playwright-core";
import puppeteer, { type Page as EitherPage } from "puppeteer-core";
import { spawnServer } from "./server.js";

export async function startServer(): Promise<string> {
  const { url, stop } = await spawnServer();
  after(stop);
  return url;
}

const onPath = (program: string): string => execFileSync("which", [program], { encoding: "utf8" }).trim();
const chromiumPath = (program: string): string => process.env.CHROMIUM ?? onPath(program);
/** No name is found, so a page can reach only this machine. */
const CHROMIUM_FLAGS = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export type PageOptions = BrowserContextOptions & {
  /** Allows the line that the browser itself logs for a request that fails. */
  failsRequests?: boolean;
};

/** Starts Chromium. The function that it gives opens a page for one test, and closes it afterwards. */
export async function startBrowser(): Promise<(test: TestContext, options?: PageOptions) => Promise<Page>> {
  // The headless shell takes a third less processor time than the whole browser.
  const executablePath = chromiumPath("chromium-headless-shell");
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  after(() => browser.close());
  return async (test, { failsRequests, ...device } = {}) => {
    const [context, errors] = [await browser.newContext(device), new Array<string>()];
    context.on("console", (message) => {
      const isExpected = failsRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) errors.push(message.text());
    });
    context.on("weberror", (error) => errors.push(error.error().message));
    test.after(() => context.close().then(() => assert.deepEqual(errors, [])));
    return context.newPage();
  };
}

/** A page for a test in both browsers. Puppeteer drives a stock Firefox, where Playwright needs its own build. */
export async function openInEither(test: TestContext, name: "Chromium" | "Firefox"): Promise<EitherPage> {
  const browser = await puppeteer.launch(
    name === "Firefox"
      ? { browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") }
      : { executablePath: chromiumPath("chromium"), args: [...CHROMIUM_FLAGS, "--no-sandbox"] },
  );
  const errors: string[] = [];
  test.after(() => browser.close().then(() => assert.deepEqual(errors, [])));
  const page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  return page;
}
