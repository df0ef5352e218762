// What a player does in the Play view.

import type { Locator, Page } from "playwright-core";
import { boxOf, button, labels } from "./scenario.js";

/** In Draw, this deal has the player lead with 4-4. */
export const DEAL = "/?seed=5";

type Point = { x: number; y: number };

export async function centre(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a tile by mouse or finger. It sets off sideways and upward, and `to` is asked once it is lifted. */
export async function drag(tile: Locator, to: () => Promise<Point>, by: "mouse" | "touch") {
  const page = tile.page();
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const move = (point: Point) => (by === "mouse" ? page.mouse.move(point.x, point.y) : touch("touchMove", point));
  const from = await centre(tile);
  await (by === "mouse" ? move(from).then(() => page.mouse.down()) : touch("touchStart", from));
  await move({ x: from.x + 30, y: from.y - 15 });
  await page.locator(".flying").waitFor();
  await move(await to());
  await (by === "mouse" ? page.mouse.up() : touch("touchEnd"));
  await page.locator(".flying").waitFor({ state: "detached" });
}

export const playable = (page: Page) => page.locator("#hand .held:not(.idle)").first();
export const target = (page: Page) => () => centre(page.locator(".target").first());
export const yourTurn = (page: Page) => page.locator("#hint[aria-disabled=false]").waitFor();
export const seen = async (page: Page) => ({
  table: await labels(page.locator("#play .laid")),
  hand: await labels(page.locator("#hand .held")),
});

export async function withoutPauses(page: Page) {
  await page.locator("#hand .held").first().waitFor();
  await page.getByLabel("Pace").selectOption("No pauses");
  await page.evaluate(() => scrollTo(0, 0));
}

/** Waits until the dialog has heard what the chosen rules mean. */
export const rulesChecked = (page: Page) => page.locator("#match-rules[aria-busy=false]").waitFor();

/** Begins a match from the dialog. `options` go by their labels. */
export async function begin(page: Page, variant: string, options: Record<string, string> = {}) {
  await withoutPauses(page);
  await button(page, "New match").click();
  await page.locator("#variant").selectOption(variant);
  await rulesChecked(page);
  for (const [label, value] of Object.entries(options)) {
    const control = page.getByRole("dialog").getByLabel(new RegExp(`^\\s*${label}`));
    if (await control.isHidden()) await page.getByText("House rules").click();
    const isList = await control.evaluate((element) => element instanceof HTMLSelectElement);
    await (isList ? control.selectOption(value) : control.fill(value));
    await control.blur();
    await rulesChecked(page);
  }
  await changing(page, () => button(page, "Deal").click());
}

/** Goes on from a position, as if the tab had stored it. Hands are written as "6-6 6-3". */
export async function resume(page: Page, match: object, hands: string[], log: object[] = []) {
  await withoutPauses(page);
  const secret = { hands: hands.map((hand) => hand.split(" ")) };
  const text = JSON.stringify({ record: { match, secret, log }, past: [] });
  await page.evaluate((text) => sessionStorage.setItem("match", text), text);
  await Promise.all([page.waitForResponse("**/v1/match/view"), page.reload()]);
  await page.locator("#seats li").first().waitFor();
}

export const held = (page: Page, tile: string) =>
  page.locator("#hand").getByRole("button", { name: tile, exact: true });

const stored = () => sessionStorage.getItem("match");

/** Does something, and waits until the match has changed by it. */
export async function changing(page: Page, action: () => Promise<unknown>) {
  const before = await page.evaluate(stored);
  await action();
  await page.waitForFunction((before) => sessionStorage.getItem("match") !== before, before);
}

/** Does what a hint says, by clicks. */
export async function followHint(page: Page) {
  await button(page, "Hint").click();
  await page.getByRole("status").filter({ hasText: /^Hint/ }).waitFor();
  const spot = page.locator(".target.hinted");
  await changing(page, async () => ((await spot.count()) > 0 ? spot : page.locator("#main-action")).click());
}
