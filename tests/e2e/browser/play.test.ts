// The Play view.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  DEAL,
  begin,
  centre,
  changing,
  drag,
  followHint,
  playable,
  seen,
  target,
  withoutPauses,
  yourTurn,
} from "./player.js";
import { DESKTOP, DEVICES, PHONE, boxOf, button, link, says, scenario } from "./scenario.js";

const VARIANTS = ["block", "draw", "partnership", "cuban", "all_fives", "mexican_train"] as const;

for (const [name, device] of DEVICES) {
  const by = name === "phone" ? "touch" : "mouse";

  for (const variant of VARIANTS) {
    scenario(`a match of ${variant} on a ${name}`, DEAL, { ...device, reducedMotion: "reduce" }, async (page) => {
      await begin(page, variant, variant === "mexican_train" ? { Rounds: "2" } : { "Points to win": "40" });
      await followHint(page);
      await yourTurn(page);
      assert.equal(await page.locator(".lane").count(), variant === "mexican_train" && name === "phone" ? 5 : 0);
      await button(page, "Autoplay").click();
      await page.getByText(/wins? the match/).waitFor({ timeout: 120_000 });
      const counts = await page.locator("#seats .tiles").allInnerTexts();
      const hands = await page
        .locator("#result tr")
        .evaluateAll((rows) => rows.map((row) => row.querySelectorAll(".held").length));
      assert.deepEqual(hands, counts.map(Number));
      assert.equal(await button(page, "Autoplay").getAttribute("aria-pressed"), "false");
    });
  }

  scenario(`a drop by ${by} is played, or told why not`, DEAL, device, async (page) => {
    await withoutPauses(page);
    await changing(page, () => drag(playable(page), target(page), by));
    await yourTurn(page);
    await page.locator("#play .laid").nth(1).waitFor();
    const before = await seen(page);
    assert.deepEqual([before.table[0], before.hand.length], ["4-4", 6]);

    await drag(page.locator("#hand .idle").first(), () => centre(page.locator("#play .end").first()), by);
    await says(page, /^That end needs a \d, and \d-\d has none/);
    await drag(playable(page), () => centre(page.locator("#facts")), by);
    await says(page, /fell off the table/);
    assert.deepEqual(await seen(page), before);
  });

  scenario(`double-18 can be read on a ${name}`, DEAL, device, async (page) => {
    await begin(page, "draw", { Set: "18" });
    await followHint(page);
    const { width, height } = await boxOf(page.locator("#play .laid").first());
    assert.ok(Math.min(width, height) >= 20, `${width} x ${height}`);
    assert.ok(await page.locator("#play .laid .numeral").first().isVisible());
  });
}

for (const [width, height] of [
  [320, 568],
  [390, 760],
  [667, 320],
  [844, 390],
] as const) {
  scenario(
    `a long hand is in reach at ${width} x ${height}`,
    DEAL,
    { ...PHONE, viewport: { width, height } },
    async (page) => {
      await begin(page, "mexican_train", { Players: "2", "Tiles each": "24" });
      await yourTurn(page);
      await boxOf(playable(page));
      for (const part of await page.locator("#play-stage, #hand .held, #play .actions button").all()) {
        const box = await part.boundingBox();
        assert.ok(box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
      }
      await changing(page, () => drag(playable(page), target(page), "touch"));
      assert.equal((await seen(page)).hand.length, 23);
    },
  );
}

scenario(
  "a round by hints ends with a result, and the next one is dealt",
  DEAL,
  { ...DESKTOP, reducedMotion: "reduce" },
  async (page) => {
    await begin(page, "all_fives");
    const ready = page.locator("#hint[aria-disabled=false], #result:not([hidden])");
    while ((await ready.getAttribute("id")) === "hint") {
      await followHint(page);
      assert.equal(await page.locator(".hinted .target, .held.hinted").count(), 0);
    }
    assert.match(await page.locator("#seats").innerText(), /[1-9]\d* pts/);
    await button(page, "Next round").click();
    await page.locator("#facts", { hasText: "Round 2" }).waitFor();
    assert.ok(await page.locator("#result").isHidden());
  },
);

scenario("a round can be played by keyboard alone", DEAL, { ...DESKTOP, reducedMotion: "reduce" }, async (page) => {
  await withoutPauses(page);
  await playable(page).focus();
  for (let presses = 0; await page.locator("#result").isHidden(); presses++) {
    assert.ok(presses < 60);
    const before = await page.getByRole("status").innerText();
    await page.keyboard.press("Enter");
    await page.getByRole("status").filter({ hasNotText: before }).waitFor();
    await page.locator(".target:focus, #hand :focus:not(.idle), #main-action[aria-disabled=false]:focus").waitFor();
  }
});

scenario("a double click plays one tile, and shows no error", DEAL, DESKTOP, async (page) => {
  await begin(page, "mexican_train");
  await changing(page, () => playable(page).dblclick({ delay: 150 }));
  await changing(page, async () => {
    await button(page, "Hint").click();
    await page.locator(".hinted .target").dblclick({ delay: 150 });
  });
  assert.equal((await seen(page)).hand.length, 13);
  assert.equal(await page.locator(".status.alarm").count(), 0);
});

scenario("a match and its settings outlive a reload and Back", DEAL, DESKTOP, async (page) => {
  await begin(page, "partnership");
  await yourTurn(page);
  const first = await seen(page);
  await followHint(page);
  await yourTurn(page);
  await page.getByLabel("Bots").selectOption("Strong");
  const second = await seen(page);
  const ways = ["Inspect this table", "Best train", "API"].map((name) => async () => {
    const address = page.url();
    await link(page, name).click();
    await page.waitForURL(({ href }) => href !== address);
    await page.goBack();
  });
  for (const awayAndBack of [() => page.reload(), ...ways]) {
    await awayAndBack();
    await yourTurn(page);
    assert.deepEqual([await seen(page), await page.getByLabel("Bots").inputValue()], [second, "strong"]);
  }
  await changing(page, () => button(page, "Undo").click());
  assert.deepEqual(await seen(page), first);
});

scenario(
  "a new match warns first, explains bad rules, and can be undone",
  DEAL,
  { ...DESKTOP, failsRequests: true },
  async (page) => {
    await withoutPauses(page);
    await followHint(page);
    await yourTurn(page);
    const before = await seen(page);
    await button(page, "New match").click();
    await page.getByText("This ends the match in play").waitFor();
    await page.getByLabel("Tiles each").fill("20");
    await button(page, "Deal").click();
    await page
      .getByRole("alert")
      .filter({ hasText: /cannot be played. Tiles each: .*14/ })
      .waitFor();
    await page.getByRole("dialog").getByLabel("Set").selectOption("9");
    await changing(page, () => button(page, "Deal").click());
    await yourTurn(page);
    assert.equal((await seen(page)).hand.length, 20);
    await changing(page, () => button(page, "Undo").click());
    assert.deepEqual(await seen(page), before);
  },
);

scenario("the board's settings lay the same tiles afresh", DEAL, DESKTOP, async (page) => {
  await withoutPauses(page);
  await followHint(page);
  await yourTurn(page);
  const before = await seen(page);
  await page.locator("#play-screen").selectOption("avatars");
  await page.locator(".keep-out").nth(2).waitFor();
  const { width } = await boxOf(page.locator(".laid").first());
  await page.getByLabel("Tile width").selectOption("48");
  await page.locator("#request", { hasText: '"tileWidth":48' }).waitFor();
  assert.ok((await boxOf(page.locator(".laid").first())).width > width);
  assert.deepEqual(await seen(page), before);
});

scenario("the curl command gives the answer that is shown", DEAL, DESKTOP, async (page) => {
  await button(page, "Hint").click();
  await page.locator("#request", { hasText: "match/hint" }).waitFor();
  const printed = execFileSync("sh", ["-c", await page.locator("#request").innerText()], {
    encoding: "utf8",
    stdio: "pipe",
  });
  assert.deepEqual(JSON.parse(printed), JSON.parse(await page.locator("#answer").innerText()));
});

for (const [name, device] of DEVICES) {
  scenario(`eight seats can be read on a ${name}`, DEAL, device, async (page) => {
    await begin(page, "mexican_train", { Players: "8" });
    await yourTurn(page);
    const [seats, engine] = [await boxOf(page.locator("#seats")), await boxOf(page.locator("#play .laid").first())];
    assert.equal(await page.locator(".lane").count(), name === "phone" ? 9 : 0);
    assert.ok(engine.height >= 16 && seats.y + seats.height <= (await boxOf(page.locator("#play-stage"))).y);
  });
}
