// Runs a test in a browser, and fails it on any console error or outside request.
// With SCREENSHOTS=dir it keeps a picture of each test's end.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { startBrowser, startServer } from "../typescript/harness.js";

export const url = await startServer();
const browser = await startBrowser();

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });

type Options = BrowserContextOptions & {
  /** Allows the line that the browser itself logs for a request that fails. */
  failsRequests?: boolean;
};

export function scenario(name: string, path: string, options: Options, steps: (page: Page) => Promise<void>) {
  test(name, async () => {
    const { failsRequests, ...device } = options;
    const context = await browser.newContext(device);
    const faults: string[] = [];
    context.setDefaultTimeout(30_000);
    context.on("console", (message) => {
      const isExpected = failsRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) faults.push(message.text());
    });
    context.on("weberror", (error) => faults.push(error.error().message));
    await context.route(
      (address) => address.origin !== url,
      (route) => {
        faults.push(`an outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    try {
      await page.goto(url + path);
      await steps(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page is too wide");
    } finally {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, animations: "disabled" });
      await context.close();
      assert.deepEqual(faults, []);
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
