// What the Play view says when points are won, or are not.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DEAL, begin, held, resume } from "./player.js";
import { PHONE, says, scenario } from "./scenario.js";

async function play(page: Page, tile: string) {
  await held(page, tile).click();
  await page.locator(".target").first().click();
}

const card = (page: Page) => page.locator("#result:visible").innerText();

/** After 6-1 on the 1, both ends need a 6, and nobody has one. */
const ABOUT_TO_BLOCK = { rules: { variant: "block" }, game: { plays: ["6-3", "3-1"] } };

for (const [other, words] of [
  ["4-5", /You win the round[^]*compared: You \(4\), Bot 1 \(9\)\. The fewest wins/],
  ["0-4", /Nobody wins the round[^]*compared: You \(4\), Bot 1 \(4\)\. That is a tie, so nobody wins/],
] as const) {
  scenario(`a blocked round says what was compared with ${other}`, DEAL, PHONE, async (page) => {
    await resume(page, ABOUT_TO_BLOCK, ["6-1 2-2", other]);
    await held(page, "6-1").click();
    await page.getByRole("button", { name: /^Play 6-1 on the 1/ }).click();
    assert.match(await card(page), words);
  });
}

scenario("a result has the bonus that its badge includes", DEAL, PHONE, async (page) => {
  await resume(page, { ...ABOUT_TO_BLOCK, rules: { variant: "block", capicuaBonus: 25 } }, ["6-1", "4-5"]);
  await play(page, "6-1");
  assert.match(await card(page), /You had\s+0\s+Bot 1's pips\s+\+9\s+For a capicúa\s+\+25\s+Now\s+34/);
  assert.equal(await page.locator(".gain").innerText(), "+34");
});

scenario("a result of kozel says that the loser pays the pot", DEAL, PHONE, async (page) => {
  const rules = { variant: "kozel", seats: 2 };
  await resume(page, { ...ABOUT_TO_BLOCK, rules, scores: [0, 20], pot: 34 }, ["6-1", "4-5"]);
  await play(page, "6-1");
  assert.match(
    await card(page),
    /Bot 1 had\s+20\s+Bot 1's pips\s+\+9\s+The pot, which the loser pays\s+\+34\s+Now\s+63/,
  );
});

scenario("a count that would pass an exact target is explained", DEAL, PHONE, async (page) => {
  const match = { rules: { variant: "fives_and_threes" }, scores: [60, 0], game: { plays: ["5-5"] } };
  await resume(page, match, ["5-0 1-1", "5-2 2-2"]);
  await page.getByLabel("Pace").selectOption("Slow");
  await held(page, "5-0").click();
  if (await page.locator(".target").count()) await page.locator(".target").first().click();
  await says(page, /pass 61/);
});

for (const [variant, facts] of [
  ["gaple", /To.100 · Lowest.wins/],
  ["block", /To.100$/],
] as const) {
  scenario(`${variant} says whether a low score wins`, DEAL, PHONE, async (page) => {
    await begin(page, variant);
    await page.locator("#facts", { hasText: new RegExp(variant, "i") }).waitFor();
    assert.match(await page.locator("#facts").innerText(), facts);
  });
}
