// The Play view on small screens, and on full tables.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DEAL, begin, centre, changing, drag, held, playable, resume, seen, target, yourTurn } from "./player.js";
import { DESKTOP, DEVICES, PHONE, boxOf, button, says, scenario } from "./scenario.js";

const CROWDS = {
  "a long hand": ["mexican_train", { Players: "2", "Tiles each": "24" }],
  "eight seats": ["mexican_train", { Players: "8" }],
  "Cuban hands": ["cuban", {}],
} as const;
const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 760],
  [667, 320],
  [844, 340],
] as const;
const DOUBLE_NINE = [...Array(10).keys()].flatMap((high) => [...Array(high + 1).keys()].map((low) => `${high}-${low}`));

for (const [crowd, [variant, options]] of Object.entries(CROWDS)) {
  for (const [width, height] of SCREENS) {
    const device = { ...PHONE, viewport: { width, height }, failsRequests: true };
    scenario(`all is in reach with ${crowd} at ${width} x ${height}`, DEAL, device, async (page) => {
      await begin(page, variant, options);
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

for (const [width, height] of SCREENS) {
  const device = { ...PHONE, viewport: { width, height } };
  scenario(
    `ten tiles each and high scores leave the buttons in sight at ${width} x ${height}`,
    DEAL,
    device,
    async (page) => {
      const hands = [0, 1, 2, 3].map((seat) => DOUBLE_NINE.slice(10 * seat, 10 * seat + 10).join(" "));
      await resume(
        page,
        { rules: { variant: "cuban", target: 200 }, round: 5, scores: [188, 176], turn: { seat: 0 } },
        hands,
      );
      await yourTurn(page);
      const buttons = await boxOf(page.locator("#play-actions"));
      assert.ok(buttons.y + buttons.height <= height, JSON.stringify(buttons));
      assert.ok((await boxOf(page.locator("#seats"))).height < 60, "the seats take two rows");
    },
  );
}

const SMALL = { ...PHONE, viewport: { width: 360, height: 560 } };
const EIGHT = { rules: { variant: "mexican_train", seats: 8 }, game: { plays: ["12-12"] }, turn: { seat: 0 } };
const OTHERS = ["1-1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7"];

scenario("with eight seats, a tap anywhere in a spot plays on that train", DEAL, SMALL, async (page) => {
  await resume(page, EIGHT, ["12-3 0-0", ...OTHERS]);
  await page.getByLabel("Pace").selectOption("Slow");
  for (const share of [0.05, 0.95]) {
    await page.evaluate(() => scrollTo(0, 0));
    await held(page, "12-3").tap();
    const { x, y, width, height } = await boxOf(
      page.getByRole("button", { name: /^Play .*your train/ }).locator(".spot"),
    );
    await changing(page, () => page.touchscreen.tap(x + share * width, y + share * height));
    await says(page, /^You played .*your train/);
    await changing(page, () => button(page, "Undo").click());
  }
});

scenario("with eight seats on a phone, no badge covers a total", DEAL, SMALL, async (page) => {
  await resume(page, EIGHT, ["12-3", ...OTHERS]);
  await held(page, "12-3").tap();
  await page.getByRole("button", { name: /^Play .*your train/ }).tap();
  await page.locator("#result").waitFor();
  assert.deepEqual(await page.locator("#seats .score").allInnerTexts(), ["0", "2", "3", "4", "5", "6", "7", "8"]);
  assert.equal(await page.locator(".gain:visible").count(), 0);
});

scenario("a zoomed table moves to show where a tile can go", DEAL, PHONE, async (page) => {
  const match = { rules: { variant: "block" }, game: { plays: ["6-6", "6-3", "3-4", "4-5", "5-1", "1-2"] } };
  await resume(page, match, ["2-6 0-0", "1-1"]);
  for (let presses = 0; presses < 4; presses++) await button(page, "Zoom in").click();
  await held(page, "2-6").tap();
  const stage = await boxOf(page.locator("#play-stage"));
  const spots = await Promise.all((await page.locator(".target .spot").all()).map(centre));
  assert.equal(spots.length, 2);
  for (const { x, y } of spots)
    assert.ok(x > stage.x && x < stage.x + stage.width && y > stage.y && y < stage.y + stage.height, `${x}, ${y}`);
});

scenario("on a desktop the panel folds away, and the table gets the window", DEAL, DESKTOP, async (page) => {
  await yourTurn(page);
  await button(page, "Hide panel").click();
  assert.ok(await page.locator("#request").isHidden());
  assert.ok((await boxOf(page.locator("#play-stage"))).width > 1200);
  await button(page, "Show panel").click();
  assert.ok(await page.locator("#request").isVisible());
});

for (const [width, height] of [
  [1366, 657],
  [1536, 730],
] as const) {
  scenario(
    `trains wind around a hub in a window of ${width} x ${height}`,
    DEAL,
    { viewport: { width, height } },
    async (page) => {
      await begin(page, "mexican_train");
      await page.locator("#play .hub").waitFor();
      assert.equal(await page.locator("#play .lane").count(), 0);
    },
  );
}

scenario(
  "each button holds its words at the end of a round on the narrowest phone",
  DEAL,
  { ...PHONE, viewport: { width: 320, height: 568 } },
  async (page) => {
    await resume(
      page,
      { rules: { variant: "mexican_train", seats: 2 }, game: { plays: ["12-12"] } },
      ["12-1", "4-4"],
      [{ type: "play", tile: "12-1", end: "train_0" }],
    );
    await button(page, "Next round").waitFor();
    const overflowing = await page
      .locator("#play-actions, #play-actions button")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ id }) => id));
    assert.deepEqual(overflowing, []);
  },
);
