// What a tester does in the Inspect view.

import type { Page } from "playwright-core";

export const EMPTY = "/#inspect?json=";

export const laid = (page: Page) =>
  page.locator("#inspect .laid").evaluateAll((tiles) => tiles.map(({ ariaLabel }) => ariaLabel));
export const settled = (page: Page) => page.locator("#inspect[aria-busy=false]").waitFor();

export async function paste(page: Page, json: unknown) {
  await page.locator("#snapshot").fill(typeof json === "string" ? json : JSON.stringify(json));
  await settled(page);
}
