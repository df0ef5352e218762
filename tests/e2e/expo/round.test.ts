// Plays a round of the Expo example's web build as a player would. The page can reach only the exported files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "../typescript/harness.js";

const SITE = `${import.meta.dirname}/../../../examples/expo/dist`;
const PICTURES = `${import.meta.dirname}/../../../target/expo`;
/** Only the picture waits for the last tile to land. */
const GLIDE_MS = 1500;
const page = await (await startBrowser()).newPage({ viewport: { width: 390, height: 800 } });
const [errors, paths]: [string[], string[]] = [[], []];
page.on("pageerror", (error) => errors.push(error.message));
await page.route("**", (route) => {
  const path = new URL(route.request().url()).pathname;
  paths.push(path);
  return route.fulfill({ path: SITE + (path === "/" ? "/index.html" : path) });
});

const tiles = page.getByLabel(/^Tile/);
const isOver = () => page.getByRole("button", { name: "Deal" }).isVisible();

/** Drags a tile of the hand to a point, and says whether it left the hand. */
async function drag(index: number, x: number, y: number, picture?: string): Promise<boolean> {
  const [before, box] = [await tiles.count(), await tiles.nth(index).boundingBox()];
  assert.ok(box);
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2 - 20, { steps: 2 });
  await page.mouse.move(x, y, { steps: 2 });
  if (picture) await page.screenshot({ path: `${PICTURES}/${picture}.png` });
  await page.mouse.up();
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  return (await tiles.count()) < before;
}

/** Takes a button if there is one, or else tries each tile that can be played all over the table. */
async function takeTurn() {
  const button = page.getByRole("button", { name: /draw|pass/ });
  if (await button.isVisible()) return button.click();
  const index = await tiles.evaluateAll((all) => all.findIndex((tile) => tile.ariaLabel?.endsWith("playable")));
  assert.equal(await drag(index, 380, 790, "lifted"), false, "a far drop slides back");
  for (const x of [195, 120, 270, 50, 340]) {
    for (const y of [310, 230, 390, 150, 470, 70, 550]) if (await drag(index, x, y)) return;
  }
  assert.fail("no drop played the tile");
}

test("a round is played to its end with no service, and the next is dealt", async () => {
  await page.addInitScript("Math.random = () => 0.5");
  await page.goto("http://localhost/");
  const toDo = page
    .getByLabel(/playable$/)
    .or(page.getByRole("button"))
    .first();
  let turns = 0;
  for (await toDo.waitFor(); !(await isOver()); await toDo.waitFor(), turns++) await takeTurn();
  await page.getByText(/Score [1-9]/).waitFor();
  await page.waitForTimeout(GLIDE_MS);
  await page.screenshot({ path: `${PICTURES}/over.png` });

  await page.getByRole("button", { name: "Deal" }).click();
  await page.getByRole("button", { name: "Deal" }).waitFor({ state: "detached" });
  assert.ok(turns >= 3);
  assert.equal(await tiles.count(), 5);
  assert.deepEqual([errors, paths.filter((path) => path.includes("/v1/"))], [[], []]);
});
