// Hints, sorting, results and reviews in the Play view.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DEAL, begin, centre, changing, drag, followHint, held, resume, seen, target } from "./player.js";
import { DESKTOP, DEVICES, button, labels, says, scenario } from "./scenario.js";

const TRAINS = {
  rules: { variant: "mexican_train", seats: 2 },
  game: { plays: ["12-12"] },
  turn: { seat: 0, first: true },
};
/** 5-0 on the 5 makes the ends count 10, and 5-1 scores nothing. */
const FIVES = { rules: { variant: "all_fives" }, game: { plays: ["5-5"] } };
const hand = async (page: Page) => (await seen(page)).hand;

for (const [name, device] of DEVICES) {
  scenario(`a hand is sorted and reordered on a ${name}`, DEAL, device, async (page) => {
    await resume(page, TRAINS, ["0-1 5-3 7-8 12-3 5-9", "12-1 4-4"]);
    await button(page, "Sort").click();
    await says(page, /^Your best train has 3 tiles/);
    assert.deepEqual(await labels(page.locator(".in-train")), ["12-3", "3-5", "5-9"]);
    const sorted = await hand(page);
    assert.deepEqual(sorted.slice(0, 3), ["12-3", "3-5", "5-9"]);

    const place = await centre(page.locator("#hand .held").last());
    await drag(held(page, "5-9"), async () => place, name === "phone" ? "touch" : "mouse");
    await held(page, "3-5").press("Shift+ArrowRight");
    await changing(page, () => held(page, "12-3").click());
    assert.deepEqual(await hand(page), [sorted[3], "3-5", sorted[4], "5-9"]);
    assert.deepEqual(await labels(page.locator(".in-train")), ["3-5", "5-9"]);

    const arranged = await hand(page);
    await page.reload();
    await page.locator(".in-train").first().waitFor();
    assert.deepEqual(await hand(page), arranged);
  });

  scenario(`a round is reviewed on a ${name}`, DEAL, device, async (page) => {
    const log = ["5-5", "5-1 top", "5-2 bottom", "1-3 top", "2-2 bottom"].map((play) => {
      const [tile, end] = play.split(" ");
      return { type: "play", tile, end };
    });
    const match = { rules: { variant: "all_fives", target: 20 }, scores: [10, 0], leader: 1, turn: { seat: 1 } };
    await resume(page, match, ["5-0 5-1 1-3", "5-5 5-2 2-2"], log);
    await button(page, "Review").click();
    await says(page, /^You made .*1 blunder/);
    await page.locator("#next-decision:focus").waitFor();
    await button(page, "Next choice").click();
    await says(
      page,
      /^You chose 5-1 on the 5 \(red\): a blunder\. Searching longer than Hint does, the review prefers 5-0 on the 5 \(gold\)\. Then it scores 10, not 0/,
    );
    assert.deepEqual(
      [await page.locator(".target.taken").count(), await page.locator(".target.hinted").count()],
      [1, 1],
    );
    assert.deepEqual([(await seen(page)).table, await labels(page.locator(".held.hinted"))], [["5-5"], ["5-0"]]);
    await button(page, "One step on").click();
    await says(page, /^You played 5-1/);
    await (name === "phone" ? button(page, "Close").click() : page.keyboard.press("Escape"));
    await page.locator("#result").waitFor();
  });
}

scenario("a review never passes its own choice off as the hint", "/?seed=w10", DESKTOP, async (page) => {
  await begin(page, "block");
  const turnOrEnd = page.locator("#hint[aria-disabled=false]:visible, #review:visible");
  for (await turnOrEnd.waitFor(); await button(page, "Hint").isVisible(); await turnOrEnd.waitFor())
    await followHint(page);
  const reviewed = page.waitForResponse("**/v1/match/review");
  await button(page, "Review").click();
  const { decisions }: { decisions: { grade: string }[] } = await (await reviewed).json();
  await says(page, /^You made/);
  assert.ok(decisions.some(({ grade }) => grade !== "best"));
  for (const { grade } of decisions) {
    const before = await page.getByRole("status").innerText();
    await button(page, "Next choice").click();
    const said = await page
      .getByRole("status")
      .filter({ hasText: /^You chose/, hasNotText: before })
      .innerText();
    assert.equal(said.includes("Searching longer than Hint"), grade !== "best", said);
  }
});

scenario("a hint names a tile the way round that it is held", DEAL, DESKTOP, async (page) => {
  await resume(page, TRAINS, ["3-12 0-1", "12-1 4-4"]);
  await button(page, "Sort").click();
  await says(page, /^Your best train/);
  await button(page, "Hint").click();
  await says(page, /^Hint: 12-3 /);
});

scenario("a hint says why, and its spot outlasts a drag", DEAL, DESKTOP, async (page) => {
  await resume(page, FIVES, ["5-0 5-1 1-3", "5-2 2-2"]);
  await button(page, "Hint").click();
  await says(page, /^Hint: 5-0 on the 5\. It scores/);
  const spots = () => page.locator(".target.hinted").count();
  await drag(held(page, "5-0"), async () => (assert.equal(await spots(), 1), centre(page.locator("#facts"))), "mouse");
  assert.equal(await spots(), 1);
});

scenario("a hint says when it is a close call", DEAL, DESKTOP, async (page) => {
  // Pips count for nothing here, so 6-1 and 6-2 are equally good.
  const rules = { variant: "block", scoring: "one", blocked: "nobody" };
  await resume(page, { rules, game: { plays: ["6-6"] } }, ["6-1 6-2 0-0", "3-4 4-5 3-5 3-3"]);
  await button(page, "Hint").click();
  await says(page, /It is a close call with 6-[12] on the 6\.$/);
});

scenario("a hint says when it departs from the best train", DEAL, DESKTOP, async (page) => {
  const plays = ["12-12", { left: 12, right: 5, end: "train_0" }, { left: 12, right: 3, end: "mexican" }];
  const rules = { ...TRAINS.rules, reserve: 190 };
  await resume(page, { rules, game: { plays } }, ["5-3 3-3", "4-4 12-4 4-6 6-7 7-8 8-9"]);
  await button(page, "Hint").click();
  await says(page, /^Hint: 3-3 .*It departs from your best train.* Keeping to that train would do clearly worse\./);
});

scenario("a result says how pips became points", DEAL, DESKTOP, async (page) => {
  await resume(page, FIVES, ["5-1", "6-6 2-4"]);
  await held(page, "5-1").click();
  await page.locator(".target").first().click();
  assert.match(
    await page.locator("#result:visible").innerText(),
    /You went out\.[^]*18 pips[^]*Bot 1's pips\s+\+18\s+Rounded to five\s+\+2\s+Now/,
  );
});

scenario("a drop is shown before the service answers", DEAL, DESKTOP, async (page) => {
  await resume(page, FIVES, ["5-0 1-3", "5-2 2-2"]);
  await page.route("**/v1/**", () => {});
  await drag(held(page, "5-0"), target(page), "mouse");
  assert.deepEqual([(await seen(page)).table, await held(page, "5-0").isVisible()], [["5-5", "5-0"], false]);
});

scenario("the underline follows the train when a tile of it goes elsewhere", DEAL, DESKTOP, async (page) => {
  await resume(page, { ...TRAINS, turn: { seat: 0 } }, ["12-3 3-5 5-9 12-7 0-1", "12-1 4-4 1-2"]);
  await button(page, "Sort").click();
  await says(page, /^Your best train has 3 tiles/);
  await held(page, "12-3").click();
  await changing(page, () => page.getByRole("button", { name: /^Play .*Mexican/ }).click());
  assert.deepEqual(await labels(page.locator(".in-train")), ["12-7"]);
});
