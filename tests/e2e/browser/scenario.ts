// Runs a test in a browser, and fails it on any console error or outside request.
// With SCREENSHOTS=dir it keeps a picture of each test's end.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { startBrowser, startServer, type PageOptions } from "../typescript/harness.js";

export const url = await startServer();
const openPage = await startBrowser();

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });

export function scenario(name: string, path: string, options: PageOptions, steps: (page: Page) => Promise<void>) {
  test(name, async (running) => {
    const page = await openPage(running, options);
    const [context, outside] = [page.context(), new Array<string>()];
    context.setDefaultTimeout(30_000);
    context.on("request", (request) => new URL(request.url()).origin !== url && outside.push(request.url()));
    try {
      await page.goto(url + path);
      await steps(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page is too wide");
    } finally {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, animations: "disabled" });
      assert.deepEqual(outside, []);
    }
  });
}

export const says = (page: Page, text: RegExp) => page.getByRole("status").filter({ hasText: text }).waitFor();
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const labels = (locator: Locator) =>
  locator.evaluateAll((elements) => elements.map(({ ariaLabel }) => ariaLabel));

/** Where an element is once nothing moves. */
export async function boxOf(locator: Locator) {
  await locator.waitFor();
  await locator.page().waitForFunction(() => document.getAnimations().length === 0);
  const box = await locator.boundingBox();
  assert.ok(box);
  return box;
}
