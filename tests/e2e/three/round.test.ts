// Plays the Three.js example as a player would, from its dev server.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { startBrowser } from "../typescript/harness.js";
import { startProgram } from "../typescript/program.js";

const HOME = `${import.meta.dirname}/../../../examples/three`;
const PICTURES = `${import.meta.dirname}/../../../target/three`;
/** Only a picture waits for the last tile to land. */
const GLIDE_MS = 2500;

const url = await startProgram(["npm", "start", "--", "--host", "127.0.0.1"], HOME, after);
const browser = await startBrowser();

/** The page with a fixed deal, and bots that do not pause. */
async function open(width: number, height: number) {
  const page = await browser.newPage({ viewport: { width, height } });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(90_000);
  await page.addInitScript(`crypto.getRandomValues = (bytes) => bytes.fill(7);
    const later = setTimeout; window.setTimeout = (job, ms) => later(job, Math.min(ms, 1));`);
  await page.goto(url);
  return { page, errors };
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const hand = (page: Page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
const held = (page: Page) => hand(page).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
const choices = (page: Page) => page.getByRole("group", { name: "Choices" }).getByRole("button");
const status = async (page: Page) =>
  page
    .getByRole("status")
    .filter({ hasText: /^Your|is over/ })
    .innerText();

async function picture(page: Page, name: string) {
  await page.waitForTimeout(GLIDE_MS);
  await page.screenshot({ path: `${PICTURES}/${name}-${page.viewportSize()?.width}.png` });
}

/** Does what the hint says. */
async function takeTurn(page: Page) {
  await button(page, "Hint").click();
  const [, train, other] = /^Hint: (?:play \S+ on (.*)|(.*))\.$/.exec(await page.getByRole("status").innerText()) ?? [];
  await button(page, other ?? `On ${train}`).click();
}

for (const [width, height] of [
  [1280, 800],
  [390, 760],
] as const) {
  test(`a round is played by hints on ${width} x ${height}, and the next is dealt`, async () => {
    const { page, errors } = await open(width, height);
    for (let turn = 0; !(await status(page)).includes("is over"); turn++) {
      if (turn === 14)
        await button(page, "Hint")
          .click()
          .then(() => picture(page, "hint"));
      await takeTurn(page);
    }
    assert.match(await page.getByRole("region", { name: "Result" }).innerText(), /Round 1 of 13.*You.*\+\d+/s);
    await picture(page, "over");
    await button(page, "Next round").click();
    await status(page);
    assert.deepEqual([(await held(page)).length, errors], [15, []]);
    await page.close();
  });
}

test("the hint sorts the hand, a tile is dragged or clicked, and undo takes it back", async () => {
  const { page } = await open(1280, 800);
  await status(page);
  const dealt = await held(page);
  await button(page, "Hint").click();
  const sorted = await held(page);
  const train = sorted.slice(0, await page.locator(".in-train").count()).map((name) => name?.split("-"));
  assert.notDeepEqual(sorted, dealt);
  assert.ok(train.length > 2 && train.every((tile, place) => tile?.[0] === (train[place - 1]?.[1] ?? "12")));

  const stage = await page.getByRole("main").boundingBox();
  assert.ok(stage);
  /** Drops the first tile so far down the middle of the stage. */
  async function drag(share: number) {
    await hand(page).first().hover();
    await page.mouse.down();
    await page.mouse.move(640, (stage?.y ?? 0) + share * (stage?.height ?? 0), { steps: 3 });
    await page.mouse.up();
    return held(page);
  }
  assert.deepEqual(await drag(0.39), sorted, "a drop on North's train slides back");
  assert.deepEqual(await drag(0.58), sorted.slice(1));
  await hand(page).first().click();
  assert.deepEqual([await held(page), await choices(page).allInnerTexts()], [sorted.slice(2), ["End turn"]]);
  await button(page, "Undo").click();
  assert.deepEqual(await held(page), sorted.slice(1));
});
