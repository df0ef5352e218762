// The Play view.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Locator } from "playwright-core";
import type { Schemas } from "../typescript/client.js";
import { VARIANTS } from "../typescript/games.js";
import {
  DEAL,
  begin,
  centre,
  changing,
  drag,
  followHint,
  playable,
  rulesChecked,
  seen,
  target,
  withoutPauses,
  yourTurn,
} from "./player.js";
import { DESKTOP, DEVICES, boxOf, button, link, says, scenario, url } from "./scenario.js";

/** The fields that make a match of a game short. */
async function shortMatch(variant: string): Promise<Record<string, string>> {
  const request = { method: "POST", headers: { "content-type": "application/json" } };
  const answer = await fetch(`${url}/v1/match/rules`, { ...request, body: JSON.stringify({ rules: { variant } }) });
  const { target }: Schemas["MatchRules"] = (await answer.json()).rules;
  return target ? { "Target score": String(Math.min(40, Math.ceil(target / 4))) } : { Rounds: "2" };
}

for (const [turn, [name, device]] of DEVICES.entries()) {
  const by = name === "phone" ? "touch" : "mouse";

  // The games take the devices in turn. Only Mexican Train is another table on each.
  for (const [index, variant] of VARIANTS.entries()) {
    if (index % DEVICES.length !== turn && variant !== "mexican_train") continue;
    scenario(`a match of ${variant} on a ${name}`, DEAL, { ...device, reducedMotion: "reduce" }, async (page) => {
      await begin(page, variant, await shortMatch(variant));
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
      const totals = await page.locator("#result .totals").innerText();
      for (const score of await page.locator("#seats .score").allInnerTexts())
        assert.ok(totals.includes(`(${parseInt(score)})`), totals);
      for (const account of await page.locator("#result .accounts ul").all()) {
        const figures = (await account.locator("b").allInnerTexts()).map((text) => Number(text.replace("−", "-")));
        const now = figures.pop();
        assert.equal(
          figures.reduce((sum, figure) => sum + figure),
          now,
        );
      }
      assert.equal(await button(page, "Autoplay").getAttribute("aria-pressed"), "false");
    });
  }

  for (const way of ["taps", "drags"]) {
    scenario(`a round is played by ${way} on a ${name}`, DEAL, { ...device, reducedMotion: "reduce" }, async (page) => {
      await withoutPauses(page);
      const ready = page.locator("#hint[aria-disabled=false], #result:not([hidden])");
      const press = (what: Locator) => (by === "touch" ? what.tap() : what.click());
      let played = 0;
      while ((await ready.getAttribute("id")) === "hint") {
        await changing(page, async () => {
          if (!(await playable(page).isVisible())) return press(page.locator("#main-action"));
          played++;
          if (way === "drags") return drag(playable(page), target(page), by);
          await press(playable(page));
          if (await page.locator(".target").nth(1).isVisible()) await press(page.locator(".target").first());
        });
      }
      assert.ok(played >= 5);
    });
  }

  scenario(`a drop by ${by} is played, or told why not`, DEAL, { ...device, failsRequests: true }, async (page) => {
    await withoutPauses(page);
    await changing(page, () => drag(playable(page), target(page), by));
    await yourTurn(page);
    await page.locator("#play .laid").nth(1).waitFor();
    const before = await seen(page);
    assert.deepEqual([before.table[0], before.hand.length], ["4-4", 6]);

    await drag(page.locator("#hand .idle").first(), () => centre(page.locator("#play .end").first()), by);
    await says(page, /^That end shows \d, and \d-\d has no \d/);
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

scenario(
  "a round by hints ends with a result, and the next one is dealt",
  DEAL,
  { ...DESKTOP, reducedMotion: "reduce" },
  async (page) => {
    await begin(page, "all_fives");
    const ready = page.locator("#hint[aria-disabled=false], #result:not([hidden])");
    while ((await ready.getAttribute("id")) === "hint") {
      await followHint(page);
      assert.equal(await page.locator(".target.hinted, .held.hinted").count(), 0);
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
    await page.locator(".target.hinted").dblclick({ delay: 150 });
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
    assert.deepEqual([await seen(page), await page.getByLabel("Bots").inputValue()], [second, "100"]);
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
    await page
      .getByRole("dialog")
      .getByLabel(/^\s*Set/)
      .selectOption("9");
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

scenario("house rules are folded away until wanted, and then are played", DEAL, DESKTOP, async (page) => {
  await withoutPauses(page);
  await button(page, "New match").click();
  assert.ok(await page.getByLabel(/^\s*Fives score/).isHidden());
  await button(page, "Cancel").click();
  await begin(page, "block", { "Fives score": "Yes", "Bonus: capicúa": "25" });
  assert.match(await page.locator("#request").innerText(), /"fives":true,"capicuaBonus":25/);
  await button(page, "New match").click();
  assert.ok(await page.getByLabel(/^\s*Fives score/).isVisible());
});

scenario("every game has just the options that the service allows it", DEAL, DESKTOP, async (page) => {
  await withoutPauses(page);
  await button(page, "New match").click();
  for (const variant of VARIANTS) {
    await page.locator("#variant").selectOption(variant);
    await rulesChecked(page);
    const controls = await page
      .locator("#match-rules .options [name]")
      .evaluateAll((all: HTMLSelectElement[]) =>
        all.map(({ name, disabled, options }) => ({ name, disabled, value: options?.[1]?.value ?? "2" })),
      );
    for (const { name, disabled, value } of controls) {
      const rules = { variant, [name]: /^(true|\d+)$/.test(value) ? JSON.parse(value) : value };
      const answer = await fetch(`${url}/v1/match/deal`, {
        method: "POST",
        body: JSON.stringify({ match: { rules }, seed: 1 }),
      });
      assert.equal(/is an option of/.test(await answer.text()), disabled, `${variant} ${name}`);
    }
  }
});
