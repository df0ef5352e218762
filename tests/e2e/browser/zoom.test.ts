// A play for which the table zooms out.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Schemas } from "../typescript/client.js";
import { DEAL, changing, drag, held, resume, target } from "./player.js";
import { DEVICES, boxOf, scenario } from "./scenario.js";

/** The numbers along a chain of the whole set. */
const NUMBERS = [..."00112233445566024613503625140"].map(Number);
const CHAIN = NUMBERS.slice(1).map((right, index) => ({ left: NUMBERS[index] ?? 0, right }));
const nameOf = (index: number) => `${CHAIN[index]?.left}-${CHAIN[index]?.right}`;

/** Lays the chain on one end, until its next tile would zoom. */
async function reachZoom(page: Page) {
  for (let down = 4; down < CHAIN.length - 3; down++) {
    const plays = CHAIN.slice(0, down).map((tile, index) => ({ ...tile, end: index > 0 ? "bottom" : undefined }));
    const match = { rules: { variant: "block", seats: 2 }, game: { plays }, turn: { seat: 0 } };
    await resume(page, match, [`${nameOf(down)} ${nameOf(26)}`, nameOf(25)]);
    const last = page.waitForResponse("**/v1/match/view");
    await page.reload();
    const view: Schemas["ViewAnswer"] = await (await last).json();
    const zoom = view.choices.find(({ action }) => action.end === "bottom" && action.handIndex === 0)?.zoom;
    if (zoom) return { tile: nameOf(down), zoom };
  }
  assert.fail("no play zooms");
}

for (const [name, device] of DEVICES) {
  scenario(`a drop on its ghost zooms the table smoothly on a ${name}`, DEAL, device, async (page) => {
    const { tile, zoom } = await reachZoom(page);
    const first = page.locator("#play .laid").first();
    const scale = () =>
      first.evaluate((tile) => Math.hypot(...new DOMMatrix(tile.style.transform).toFloat64Array().slice(0, 2)));
    const before = await scale();
    const eased = first.evaluate(
      (tile) => new Promise((done) => tile.addEventListener("transitionend", () => done(true))),
    );
    await changing(page, () => drag(held(page, tile), target(page), name === "phone" ? "touch" : "mouse"));
    assert.ok(await eased);
    await boxOf(first);
    assert.ok(Math.abs((await scale()) / before - zoom) < 0.001);
  });
}
