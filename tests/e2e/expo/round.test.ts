// Plays the Expo example's web build as a player would. The page can reach only the exported files.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { startBrowser } from "../typescript/harness.js";

const SITE = `${import.meta.dirname}/../../../examples/expo/dist`;
const PICTURES = `${import.meta.dirname}/../../../target/expo`;
/** Only a picture waits for the last tile to land. */
const GLIDE_MS = 1500;
const browser = await startBrowser();

/** The app with a fixed deal, or else with the match that was `stored`. */
async function open(width: number, height: number, stored?: object) {
  const page = await browser.newPage({ viewport: { width, height }, hasTouch: true });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    if (path.includes("/v1/")) faults.push(path);
    return route.fulfill({ path: SITE + (path === "/" ? "/index.html" : path) });
  });
  await page.addInitScript("Math.random = () => 0.5");
  if (stored) await page.addInitScript(`localStorage.match ??= ${JSON.stringify(JSON.stringify(stored))}`);
  await page.goto("http://localhost/");
  await tiles(page).first().waitFor();
  return { page, faults };
}

const tiles = (page: Page) => page.getByLabel(/^Tile/);
const playable = (page: Page) => page.getByLabel(/playable$/).first();
const ghosts = (page: Page) => page.getByLabel(/^Play on/);
const settle = (page: Page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

async function centre(of: ReturnType<typeof playable>) {
  const box = await of.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function picture(page: Page, name: string) {
  await page.waitForTimeout(GLIDE_MS);
  await page.screenshot({ path: `${PICTURES}/${name}-${page.viewportSize()?.width}.png` });
}

/** Drags the first playable tile by touch, and says whether it left the hand. `to` is asked once it is lifted. */
async function drag(
  page: Page,
  to: () => Promise<{ x: number; y: number }>,
  end: "touchEnd" | "touchCancel" = "touchEnd",
) {
  const [before, from, session] = [
    await tiles(page).count(),
    await centre(playable(page)),
    await page.context().newCDPSession(page),
  ];
  const touch = (type: "touchStart" | "touchMove" | typeof end, ...touchPoints: (typeof from)[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const up of [20, 21]) await touch("touchMove", { ...from, y: from.y - up });
  await ghosts(page).first().waitFor();
  await touch("touchMove", await to());
  await touch(end);
  await settle(page);
  return (await tiles(page).count()) < before;
}

test("a round is played to its end with no service, and its result stays until it is dismissed", async () => {
  const { page, faults } = await open(320, 568);
  const [other, result] = [page.getByRole("button", { name: /draw|pass/ }), page.getByLabel("Result")];
  const toDo = page.getByText(/^Your turn/).or(result);
  let turns = 0;
  for (await toDo.waitFor(); !(await result.isVisible()); await toDo.waitFor(), turns++) {
    if (turns === 3) await picture(page, "turn");
    if (await other.isVisible()) await other.click();
    else assert.ok(await drag(page, () => centre(ghosts(page).first())));
  }
  // This is where Draw was.
  await page.mouse.click(285, 526);
  assert.match(await result.innerText(), /You.*pips.*East.*\d+ pips.*scored [1-9].*first to 100/s);
  await picture(page, "over");
  await page.getByRole("button", { name: "Next round" }).click();
  await result.waitFor({ state: "detached" });
  assert.deepEqual([turns >= 3, await tiles(page).count(), faults], [true, 5, []]);
  await page.close();
});

const position = (plays: unknown[], hand: string[]) => ({
  match: { rules: { variant: "draw", seats: 4, handSize: 5 }, game: { plays } },
  secret: { hands: [hand, ["0-0", "0-1"], ["1-1", "0-2"], ["2-2", "1-2"]] },
});

test("on a tablet, a tile that is let go in its slot or whose drag is cancelled is not played", async () => {
  const downward = ["6-5", "5-4", "4-3", "3-3"].map((tile) => ({
    left: Number(tile[0]),
    right: Number(tile[2]),
    end: "bottom",
  }));
  const { page } = await open(768, 1024, position(["6-6", ...downward], ["5-5", "3-1", "4-4"]));
  const slot = await centre(playable(page));
  assert.equal(await drag(page, async () => slot), false);
  assert.equal(await drag(page, () => centre(ghosts(page).first()), "touchCancel"), false);
  await picture(page, "turn");
  await page.close();
});

test("thirteen tiles can be gripped on a small phone, a tap plays, and the match outlasts the app", async () => {
  const hand = ["6-0", "6-1", "6-2", "6-3", "5-5", "5-4", "5-3", "5-2", "5-1", "5-0", "4-4", "4-3", "4-2"];
  const { page } = await open(320, 568, position(["6-6"], hand));
  for (const tile of await tiles(page).all()) {
    const box = await tile.boundingBox();
    assert.ok(box && box.width >= 40 && box.height >= 40);
  }
  await playable(page).tap();
  await picture(page, "thirteen");
  await ghosts(page).first().tap();
  await page.getByText("You played 6-0").waitFor();
  await page.reload();
  await tiles(page).first().waitFor();
  assert.equal(await tiles(page).count(), 12);
  await page.close();
});

test("in a wide window the chain begins upright", async () => {
  const { page } = await open(1280, 720, position(["6-6"], ["6-3", "4-4"]));
  await playable(page).tap();
  const [top, bottom] = [await centre(ghosts(page).first()), await centre(ghosts(page).last())];
  assert.ok(top.x === bottom.x && top.y < bottom.y);
  await picture(page, "wide");
  await page.close();
});
