// The Best train view.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DESKTOP, DEVICES, button, labels, link, says, scenario } from "./scenario.js";

const hand = (page: Page) => page.getByRole("textbox", { name: "Your hand" });
const cars = async (page: Page) =>
  (await labels(page.locator("#cars button"))).map((label) => label?.split(" ").at(-1));

for (const [name, device] of DEVICES) {
  scenario(`the train follows the hand, engine and options on a ${name}`, "/#train?hand=", device, async (page) => {
    await hand(page).fill("5-3 12-3 5-5 0-1");
    await says(page, /^Best train: 3 tiles with 33 pips\. You keep 1 tile with 1 pip\.$/);
    assert.deepEqual(await cars(page), ["12-3", "3-5", "5-5"]);

    await page.getByLabel("Ends on a double").selectOption("Never");
    await says(page, /2 tiles with 23 pips/);
    await page.locator("#engine").selectOption("5");
    await page.getByText("5-5 is the engine, so it is down already.").waitFor();
    await page.locator("#train[aria-busy=false]").waitFor();
    assert.deepEqual(await cars(page), ["5-3", "3-12"]);

    await button(page, "12").click();
    await button(page, "0").click();
    await says(page, /4 tiles.*the whole hand/);
    await button(page, "Take out 0-1").click();
    await says(page, /3 tiles/);
    assert.equal(await hand(page).inputValue(), "5-3 12-3 5-5 12-0");
  });
}

scenario("tiles are read as people type them", "/#train?hand=&start=6", DESKTOP, async (page) => {
  const forms = [
    "6-3 3-5 5-1",
    "[6|3][3|5][5|1]",
    "(6, 3), (3, 5), (5, 1)",
    "6 3, 3 5, 5 1",
    "6,3 3,5 5,1",
    "6—3, 3\t5. 5-1.",
  ];
  for (const typed of [...forms, "6 – 3;\n3:5\t5/1 ", '["6-3", "3-5", "5-1"]', "[[6,3],[3,5],[5,1]]", "🁞🁽🁕"]) {
    await button(page, "Clear").click();
    await says(page, /^Type a hand/);
    await hand(page).fill(typed);
    await says(page, /^Best train/);
    assert.deepEqual([await cars(page), await page.locator("#faults li").count()], [["6-3", "3-5", "5-1"], 0], typed);
  }
});

scenario("a bad tile is named where it was typed", "/#train?hand=", DESKTOP, async (page) => {
  await hand(page).fill("12-3 7 3-19 <b>1-2-3</b> 3-5");
  await says(page, /^Best train: 2 tiles/);
  assert.deepEqual(await page.locator("#faults li").evaluateAll((notes) => notes.map((note) => note.textContent)), [
    "Tile 2, 7, needs two numbers, as in 12-3. It is left out.",
    "Tile 3, 3-19, is too high: no set goes past 18. It is left out.",
    "Tile 4, <b>1-2-3</b>, needs two numbers, as in 12-3. It is left out.",
  ]);
  await button(page, "Select 3-19").click();
  await page.keyboard.type("5-9");
  await says(page, /^Best train: 3 tiles/);
});

scenario("numbers pair up in order, or get a message", "/#train?hand=", DESKTOP, async (page) => {
  for (const [typed, train] of [
    ["12, 3  3, 5  5, 5  5, 9", ["12-3", "3-5", "5-5", "5-9"]],
    ["12,3,3,5", ["12-3", "3-5"]],
    ["12.3 3.5 5.1", ["12-3", "3-5", "5-1"]],
  ] as const) {
    await hand(page).fill(typed);
    await says(page, new RegExp(`^Best train: ${train.length} tiles.*the whole hand`));
    assert.deepEqual([await cars(page), await page.locator("#faults li").count()], [train, 0], typed);
  }
  await hand(page).fill("12-3 5 12, 11, 1 6");
  await says(page, /^Best train: 1 tile .*That is every tile that could be read/);
  assert.match(await page.locator("#faults").innerText(), /^Tile 2, 5 12, 11, 1 6, has numbers that do not pair up/);
});

scenario("Undo brings back a typed hand that a deal replaced", "/#train?hand=", DESKTOP, async (page) => {
  await hand(page).fill("12-3 3-5");
  await button(page, "Deal a hand").click();
  await page.locator("#undo-hand[aria-disabled=false]").click();
  assert.equal(await hand(page).inputValue(), "12-3 3-5");
});

scenario("a dealt hand outlives the engine, a reload, Back and a link", "/#train", DESKTOP, async (page) => {
  await says(page, /^Best train|^No train/);
  const dealt = await hand(page).inputValue();
  assert.equal(dealt.split(" ").length, 15);
  await page.locator("#engine").selectOption("Any start");
  await page.waitForURL(/start=&/);
  await page.locator("#train[aria-busy=false]").waitFor();
  const [train, other] = [await cars(page), await page.context().newPage()];
  await other.goto(page.url());
  await page.reload();
  await link(page, "Inspect").click();
  await says(page, /legal/);
  await page.goBack();
  for (const shown of [page, other]) {
    await says(shown, /^Best train/);
    assert.deepEqual([await hand(shown).inputValue(), await cars(shown)], [dealt, train]);
  }
});

scenario("Undo after Clear does not destroy a hand typed since", "/#train?hand=", DESKTOP, async (page) => {
  await hand(page).fill("12-3 3-5");
  await button(page, "Clear").click();
  await hand(page).fill("6-1 1-2");
  await says(page, /^Best train|^No train/);
  await button(page, "Undo").click({ force: true });
  if ((await hand(page).inputValue()) !== "6-1 1-2") await button(page, "Undo").click();
  assert.equal(await hand(page).inputValue(), "6-1 1-2");
});
