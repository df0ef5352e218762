// The Play view on small screens, and on full tables.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DEAL, begin, centre, changing, drag, playable, seen, target, yourTurn } from "./player.js";
import { DESKTOP, DEVICES, PHONE, boxOf, button, says, scenario } from "./scenario.js";

const CROWDS = { "a long hand": { Players: "2", "Tiles each": "24" }, "eight seats": { Players: "8" } };
const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 760],
  [667, 320],
  [844, 340],
] as const;

for (const [crowd, options] of Object.entries(CROWDS)) {
  for (const [width, height] of SCREENS) {
    const device = { ...PHONE, viewport: { width, height }, failsRequests: true };
    scenario(`all is in reach with ${crowd} at ${width} x ${height}`, DEAL, device, async (page) => {
      await begin(page, "mexican_train", options);
      await yourTurn(page);
      await page.route("**/v1/match/hint", (route) => route.abort(), { times: 1 });
      await button(page, "Hint").click();
      await says(page, /cannot be reached/);
      await boxOf(playable(page));
      const parts = "#play-stage, #seats li, #hand .held, #play-actions button:visible, #play-status > *";
      for (const part of await page.locator(parts).all()) {
        const box = await part.boundingBox();
        const isInside = box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
        assert.ok(isInside && box.height >= 14, `${await part.textContent()} is at ${JSON.stringify(box)}`);
      }
      assert.ok(await page.locator("#play-status").evaluate((line) => line.scrollHeight <= line.clientHeight));
      await button(page, "Try again").click();
      await says(page, /^Hint/);
      const { hand } = await seen(page);
      await changing(page, () => drag(playable(page), target(page), "touch"));
      assert.equal((await seen(page)).hand.length, hand.length - 1);
    });
  }
}

for (const [name, device] of DEVICES) {
  scenario(`eight seats can be read on a ${name}`, DEAL, device, async (page) => {
    await begin(page, "mexican_train", { Players: "8" });
    await yourTurn(page);
    const [seats, engine] = [await boxOf(page.locator("#seats")), await boxOf(page.locator("#play .laid").first())];
    assert.equal(await page.locator(".lane").count(), name === "phone" ? 9 : 0);
    assert.ok(engine.height >= 16 && seats.y + seats.height <= (await boxOf(page.locator("#play-stage"))).y);
  });
}

const engine = (page: Page) => page.locator("#play .laid").first();

scenario("on a small hub, the badges cover neither the engine nor each other", DEAL, DESKTOP, async (page) => {
  await begin(page, "mexican_train");
  await yourTurn(page);
  await button(page, "Zoom out").click({ clickCount: 4 });
  const boxes = await Promise.all([engine(page), ...(await page.locator("#play .station rect").all())].map(boxOf));
  assert.equal(boxes.length, 6);
  for (const [index, a] of boxes.entries()) {
    for (const b of boxes.slice(index + 1)) {
      const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
      const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
      assert.ok(Math.min(across, down) < 2, JSON.stringify([a, b]));
    }
  }
});

scenario("a full table keeps its ends readable, and can be zoomed and panned", DEAL, PHONE, async (page) => {
  await begin(page, "chicken_foot", { Rounds: "1" });
  await button(page, "Autoplay").click();
  await page.getByText(/wins? the match/).click();
  const whole = await boxOf(engine(page));
  assert.ok(Math.min(whole.width, whole.height) < 18);
  for (const number of await page.locator("#play .end text").all()) assert.ok((await boxOf(number)).height >= 11);

  await button(page, "Zoom in").click();
  await button(page, "Zoom in").click();
  assert.ok((await boxOf(engine(page))).width > 2 * whole.width);
  const [before, from] = [await centre(engine(page)), await centre(page.locator("#play-stage"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 40, from.y - 30, { steps: 3 });
  await page.mouse.up();
  const after = await centre(engine(page));
  assert.deepEqual([after.x - before.x, after.y - before.y].map(Math.round), [40, -30]);

  await button(page, "Zoom out").click();
  await button(page, "Zoom out").click();
  assert.deepEqual(await boxOf(engine(page)), whole);
});
