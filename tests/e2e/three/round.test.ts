// Plays the Three.js example as a player would, from its dev server.

import assert from "node:assert/strict";
import { after, test, type TestContext } from "node:test";
import type { Page } from "playwright-core";
import { startBrowser } from "../typescript/harness.js";
import { startProgram } from "../typescript/program.js";

const HOME = `${import.meta.dirname}/../../../examples/three`;
const PICTURES = `${import.meta.dirname}/../../../target/three`;
/** A picture waits for the scene to be drawn. */
const DRAWING_MS = 1000;

const url = await startProgram(["npm", "start", "--", "--host", "127.0.0.1"], HOME, after);
const openPage = await startBrowser();

/** The page with a fixed deal, and bots that do not pause. It keeps the engine's last view for `placeOf`. */
async function open(context: TestContext, width: number, height: number, deal = 7) {
  const page = await openPage(context, { viewport: { width, height }, hasTouch: true, reducedMotion: "reduce" });
  page.setDefaultTimeout(90_000);
  await page.addInitScript(`crypto.getRandomValues = (bytes) => bytes.fill(${deal});
    const later = setTimeout; window.setTimeout = (job, ms) => later(job, Math.min(ms, 1));
    const parse = JSON.parse;
    JSON.parse = (...text) => { const json = parse(...text); if (json?.choices) window.view = json; return json; };`);
  await page.goto(url);
  return page;
}

/** Where the page shows the disc of the first choice. */
const placeOf = (page: Page): Promise<{ x: number; y: number }> =>
  page.evaluate(`import("/src/camera.ts").then(({ camera }) => {
    const [{ target }, stage] = [view.choices[0], document.querySelector("main").getBoundingClientRect()];
    const { x, y } = camera.position.clone().set(target.x, 0, target.y).project(camera);
    return { x: stage.x + (stage.width * (1 + x)) / 2, y: stage.y + (stage.height * (1 - y)) / 2 };
  })`);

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
  await page.waitForTimeout(DRAWING_MS);
  await page.screenshot({ path: `${PICTURES}/${name}-${page.viewportSize()?.width}.png` });
}

const playable = (page: Page) => hand(page).and(page.locator(":enabled")).first();

/** Does what the hint says, and gives its words. */
async function followHint(page: Page) {
  await button(page, "Hint").click();
  const words = await page.getByRole("status").innerText();
  const [, tile, other] = /^Hint: (?:play (\S+)|([^.]*))/.exec(words) ?? [];
  await button(page, other ?? tile ?? "").click();
  if (tile) await button(page, tile).waitFor({ state: "detached" });
  return `${words} ${await page.getByRole("log").innerText()}`;
}

/** A turn in which the first tile that fits is played by `play`. */
const by = (play: (page: Page) => Promise<void>) => async (page: Page) => {
  const [words, before] = [await status(page), await hand(page).count()];
  if (await playable(page).isVisible()) {
    await play(page);
    await hand(page)
      .nth(before - 1)
      .waitFor({ state: "detached" });
  } else await choices(page).click();
  return words;
};

async function tap(page: Page) {
  const [{ x, y }, before] = [await placeOf(page), await hand(page).count()];
  // Two quick taps on one spot would be a double tap.
  await page.getByRole("status").tap();
  await playable(page).tap();
  if ((await hand(page).count()) === before) await page.touchscreen.tap(x, y);
}

async function drag(page: Page) {
  const { x, y } = await placeOf(page);
  await playable(page).hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
}

for (const [way, takeTurn, width, height, deal, mustSay] of [
  [
    "hints",
    followHint,
    844,
    390,
    8,
    /(?=.*departs from the underlined train)(?=.*st drew, passed and put up a marker)/,
  ],
  ["taps", by(tap), 390, 760, 7, /Your first turn/],
  ["drags", by(drag), 1280, 800, 7, /must be covered/],
] as const) {
  test(`a round is played by ${way} on ${width} x ${height}, and the next is dealt`, async (context) => {
    const [page, said] = [await open(context, width, height, deal), new Array<string>()];
    while (!(await status(page)).includes("is over")) {
      if (said.push(await takeTurn(page)) === 14) await picture(page, way);
    }
    assert.match(said.join(" "), mustSay);
    assert.match(await page.getByRole("region", { name: "Result" }).innerText(), /Round 1 of 13.*You.*\+\d+/s);
    await picture(page, "over");
    const next = await button(page, "Next round").boundingBox();
    assert.ok(next && next.y + next.height <= height);
    await button(page, "See the table").click();
    await page.getByRole("region", { name: "Result" }).waitFor({ state: "detached" });
    await picture(page, "aside");
    await button(page, "Next round").click();
    await status(page);
    assert.equal((await held(page)).length, 15);
    await page.getByText(/Round 2 of 13.*Mexican train.*marker/).waitFor();
  });
}

test("the hint sorts the hand, a tile is dragged or clicked, and undo takes it back", async (context) => {
  const page = await open(context, 1280, 800);
  await status(page);
  const dealt = await held(page);
  await button(page, "Hint").click();
  const sorted = await held(page);
  const train = sorted.slice(0, await page.locator(".in-train").count()).map((name) => name?.split("-"));
  assert.notDeepEqual(sorted, dealt);
  assert.ok(train.length > 2 && train.every((tile, place) => tile?.[0] === (train[place - 1]?.[1] ?? "12")));

  await page.evaluate(`addEventListener("transitionend", () => (window.hasSlid = true))`);
  const stage = await page.getByRole("main").boundingBox();
  assert.ok(stage);
  /** Drops the first tile so far down the middle of the stage. */
  async function dropAt(share: number) {
    await hand(page).first().hover();
    await page.mouse.down();
    await page.mouse.move(640, (stage?.y ?? 0) + share * (stage?.height ?? 0), { steps: 3 });
    await page.mouse.up();
    return held(page);
  }
  assert.deepEqual(await dropAt(0.39), sorted, "a drop on North's train slides back");
  await page.waitForFunction("window.hasSlid");
  assert.deepEqual(await dropAt(0.58), sorted.slice(1));
  await hand(page).first().click({ button: "right" });
  await hand(page).first().dblclick();
  assert.deepEqual([await held(page), await choices(page).allInnerTexts()], [sorted.slice(2), ["End turn"]]);
  await button(page, "Undo").click();
  assert.deepEqual(await held(page), sorted.slice(1));
});

test("an undo keeps a later sort, and a reload keeps the match and the bots' skill", async (context) => {
  const page = await open(context, 1280, 800);
  await status(page);
  const first = await playable(page).getAttribute("aria-label");
  await playable(page).click();
  await button(page, "Hint").click();
  const sorted = await held(page);
  await button(page, "Undo").click();
  assert.deepEqual(await held(page), [first, ...sorted]);

  await hand(page).first().click();
  await page.getByLabel("Bots").selectOption("Keen bots");
  await page.reload();
  await status(page);
  assert.deepEqual([await held(page), await page.getByLabel("Bots").inputValue()], [sorted, "60"]);
});
