// What the Play view says of a tile that cannot go where it was put.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DEAL, centre, drag, held, resume, seen } from "./player.js";
import { DESKTOP, boxOf, says, scenario } from "./scenario.js";

const REFUSING = { ...DESKTOP, failsRequests: true };
const badge = (page: Page, end: string) => () => centre(page.locator(`#play [data-end=${end}]`));

scenario("a tile that is let go far from any end slides back", DEAL, DESKTOP, async (page) => {
  await resume(page, { rules: { variant: "block" }, game: { plays: ["6-6"] } }, ["6-3 1-2", "6-1 4-4"]);
  const [before, stage] = [await seen(page), await boxOf(page.locator("#play-stage"))];
  await drag(held(page, "6-3"), async () => ({ x: stage.x + 60, y: stage.y + 60 }), "mouse");
  await says(page, /^6-3 fell too far from its place/);
  assert.deepEqual(await seen(page), before);
});

scenario("a spinner's side says that it is not open yet", DEAL, REFUSING, async (page) => {
  await resume(page, { rules: { variant: "all_fives" }, game: { plays: ["6-6"] } }, ["6-3 1-2", "6-1 4-4"]);
  const { x, y, width, height } = await boxOf(page.locator("#play .laid"));
  // Any nearer, and the drop would mean an open end.
  const beside = width > height ? { x: x + 2.1 * width, y: y + height / 2 } : { x: x + width / 2, y: y + 2.1 * height };
  await drag(held(page, "6-3"), async () => beside, "mouse");
  await says(page, /^The sides of that double open once/);
});

scenario("a first turn says that it is for one's own train", DEAL, REFUSING, async (page) => {
  const match = {
    rules: { variant: "mexican_train", seats: 2 },
    game: { plays: ["12-12"] },
    turn: { seat: 0, first: true },
  };
  await resume(page, match, ["12-3 1-2", "12-1 4-4"]);
  await drag(held(page, "12-3"), badge(page, "mexican"), "mouse");
  await says(page, /first turn/);
});

scenario("a double that is owed says so", DEAL, REFUSING, async (page) => {
  const plays = ["6-6", "6-1", "6-2", "6-3"];
  await resume(page, { rules: { variant: "cross" }, game: { plays } }, ["6-4 1-2", "6-5 4-4"]);
  await says(page, /cover the red double/);
  await held(page, "1-2").click();
  await says(page, /^The red double must be covered first/);
});
