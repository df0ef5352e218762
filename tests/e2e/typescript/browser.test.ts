// Uses the playground and Swagger UI in Chromium. With SCREENSHOTS=dir it keeps a picture of each test's end.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { startBrowser, startServer } from "./harness.js";

const url = await startServer();
const browser = await startBrowser();

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** A deal whose hand has a double to open with, and a train of several tiles. */
const DEAL = "/?seed=5";

type Point = { x: number; y: number };

function scenario(name: string, path: string, device: BrowserContextOptions, steps: (page: Page) => Promise<void>) {
  test(name, async () => {
    const page = await browser.newPage(device);
    const faults: string[] = [];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    await page.route(
      (address) => address.origin !== url,
      (route) => {
        faults.push(`an outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    await page.goto(url + path);
    await steps(page);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, animations: "disabled" });
    await page.close();
    assert.deepEqual(faults, []);
  });
}

async function centre(locator: Locator): Promise<Point> {
  await locator.waitFor();
  await locator.page().waitForFunction(() => document.getAnimations().length === 0);
  const box = await locator.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drags a tile by mouse or finger. `to` is asked once the tile is lifted. */
async function drag(tile: Locator, to: () => Promise<Point>, by: "mouse" | "touch") {
  const page = tile.page();
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const move = (point: Point) => (by === "mouse" ? page.mouse.move(point.x, point.y) : touch("touchMove", point));
  const from = await centre(tile);
  await (by === "mouse" ? move(from).then(() => page.mouse.down()) : touch("touchStart", from));
  await move({ x: from.x, y: from.y - 30 });
  await move(await to());
  await (by === "mouse" ? page.mouse.up() : touch("touchEnd"));
  await page.locator(".flying").waitFor({ state: "detached" });
}

const playable = (page: Page) => page.locator("#hand .held:not(.idle)").first();
const target = (page: Page) => () => centre(page.locator(".target").first());
const says = (page: Page, text: RegExp) => page.getByRole("status").filter({ hasText: text }).waitFor();
const counts = (page: Page) => Promise.all([".laid", "#hand .held"].map((selector) => page.locator(selector).count()));

for (const [by, device] of [
  ["mouse", DESKTOP],
  ["touch", PHONE],
] as const) {
  scenario(`dragging by ${by}`, DEAL, device, async (page) => {
    await drag(playable(page), target(page), by);
    await drag(playable(page), target(page), by);
    await says(page, /^Played/);
    assert.deepEqual(await counts(page), [2, 5]);
    assert.match(await page.locator("#request").innerText(), /v1\/place.*"drop"/s);

    await drag(page.locator("#hand .idle").first(), () => centre(page.locator(".laid").last()), by);
    await says(page, /end shows \d; \d-\d has no \d/);
    assert.deepEqual(await counts(page), [2, 5]);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });

  scenario(`the Mexican Train hint by ${by}`, `${DEAL}#train`, device, async (page) => {
    await page.getByRole("button", { name: "Hint" }).click();
    await says(page, /Best train: \d+ of 15 tiles/);
    const names = await page
      .locator("#train-hand [data-order]")
      .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
    assert.match(names.map((name) => name?.split(",")[0]).join(" "), /^12-((\d+) \2-){3,}\d+$/);
  });
}

for (const [width, height] of [
  [320, 568],
  [667, 320],
  [844, 390],
] as const) {
  scenario(
    `a long hand is in reach at ${width} x ${height}`,
    DEAL,
    { ...PHONE, viewport: { width, height } },
    async (page) => {
      const hand = page.locator("#hand");
      const last = hand.locator(".held").last();
      for (let stock = 21; stock > 5; stock--) {
        await page.getByRole("button", { name: `Draw (${stock})` }).tap();
        await page.getByRole("button", { name: `Draw (${stock - 1})` }).waitFor();
        await centre(last);
        const isTooLong = await hand.evaluate((row) => row.scrollWidth > row.clientWidth);
        assert.equal(await last.evaluate((tile) => getComputedStyle(tile).touchAction), isTooLong ? "pan-x" : "none");
      }
      await drag(playable(page), target(page), "touch");
      await says(page, /^Played/);
      for (const part of await page.locator("#stage, #hand, #table-page .actions button").all()) {
        const box = await part.boundingBox();
        assert.ok(box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
      }
    },
  );
}

scenario("the hint can be followed by keyboard, and undone", DEAL, DESKTOP, async (page) => {
  await playable(page).waitFor();
  await page.getByRole("button", { name: "Hint" }).press("Enter");
  await says(page, /Best train/);
  const length = await page.locator("#hand [data-order]").count();
  assert.ok(length >= 3);
  await page.locator("#hand .held").first().focus();
  for (let played = 1; played <= 2; played++) {
    await page.keyboard.press("Enter");
    await page.locator(".target:focus").waitFor();
    await page.keyboard.press("Enter");
    await page.locator("#hand [data-order='1']:focus").waitFor();
    assert.deepEqual(await counts(page), [played, 7 - played]);
  }
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await says(page, /Undone/);
  assert.deepEqual([await counts(page), await page.locator("#hand [data-order]").count()], [[1, 6], length - 1]);
});

scenario("the curl command gives the answer that is shown", DEAL, DESKTOP, async (page) => {
  await playable(page).click();
  await page.locator(".target").click();
  await says(page, /^Played/);
  const printed = execFileSync("sh", ["-c", await page.locator("#request").innerText()], {
    encoding: "utf8",
    stdio: "pipe",
  });
  assert.deepEqual(JSON.parse(printed), JSON.parse(await page.locator("#answer").innerText()));
});

scenario("autoplay fills a crowded spinner table, and moved tiles are marked", DEAL, DESKTOP, async (page) => {
  await page.getByLabel("Board").selectOption("avatars");
  await page.getByLabel("Tile width").selectOption("48");
  await page.getByLabel("Spinner").check();
  await page.getByRole("button", { name: "Autoplay" }).click();
  await page.locator(".laid.moved").first().waitFor();
  await page.getByText("The game is over").waitFor({ timeout: 60_000 });
  assert.ok((await page.locator(".laid").count()) > 20);
  assert.equal(await page.locator(".keep-out").count(), 3);
});

scenario("Try it out succeeds on every operation", "/swagger-ui", DESKTOP, async (page) => {
  await page.locator(".opblock").first().waitFor();
  const operations = await page.locator(".opblock").all();
  assert.equal(operations.length, 11);
  for (const operation of operations) {
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Try it out" }).click();
    await operation.getByRole("button", { name: "Execute" }).click();
    assert.equal(await operation.locator(".live-responses-table .response .response-col_status").innerText(), "200");
  }
  await operations[1]?.scrollIntoViewIfNeeded();
});
