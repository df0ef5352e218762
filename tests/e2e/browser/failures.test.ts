// Each view, when the service fails.

import assert from "node:assert/strict";
import type { Route } from "playwright-core";
import { DEAL, changing, followHint, playable, seen, withoutPauses, yourTurn } from "./player.js";
import { DESKTOP, button, link, says, scenario } from "./scenario.js";

const FAILING = { ...DESKTOP, failsRequests: true };

const FAILURES = {
  offline: { words: /^The service cannot be reached\.$/, status: "none", answer: (route: Route) => route.abort() },
  "a 502 in HTML": {
    words: /^The service gave no usable answer \(status 502\)\.$/,
    status: "502",
    answer: (route: Route) => route.fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad gateway</h1>" }),
  },
  "a hung request": { words: /^The service did not answer in time\.$/, status: "none", answer: () => {} },
};

for (const [name, { words, status, answer }] of Object.entries(FAILURES)) {
  scenario(`${name} loses no move`, DEAL, FAILING, async (page) => {
    await yourTurn(page);
    const before = await seen(page);
    // The move itself succeeds, and what follows it fails.
    await page.route("**/v1/match/view", answer);
    await playable(page).click();
    await says(page, words);
    assert.deepEqual([await seen(page), await page.locator("#answer-status").innerText()], [before, status]);
    await page.unroute("**/v1/match/view");
    await changing(page, () => button(page, "Try again").click());
    assert.deepEqual([(await seen(page)).table[0], await button(page, "Try again").count()], ["4-4", 0]);
  });
}

for (const [path, words] of [
  ["", /You lead/],
  ["#train", /^Best train/],
  ["#inspect", /legal plays/],
] as const) {
  scenario(`the view at /${path} can begin once the service is back`, "/healthz", FAILING, async (page) => {
    await page.route("**/v1/**", FAILURES["a 502 in HTML"].answer);
    await page.goto(new URL(DEAL + path, page.url()).href);
    await says(page, FAILURES["a 502 in HTML"].words);
    await page.unroute("**/v1/**");
    await button(page, "Try again").click();
    await says(page, words);
    assert.equal(await page.locator("#answer-status").innerText(), "200");
  });
}

scenario("after a 429 in a bot's turn, the match can go on", DEAL, FAILING, async (page) => {
  await withoutPauses(page);
  const problem = { status: 429, code: "too_many_requests", detail: "slow down" };
  await page.route("**/v1/match/hint", (route) => route.fulfill({ status: 429, json: problem }), { times: 1 });
  await playable(page).click();
  await says(page, /^The service is busy/);
  await button(page, "Try again").click();
  await yourTurn(page);
});

scenario("an undo that fails loses no step", DEAL, FAILING, async (page) => {
  await withoutPauses(page);
  await followHint(page);
  await yourTurn(page);
  const earlier = await seen(page);
  await followHint(page);
  await yourTurn(page);
  await page.route("**/v1/**", FAILURES.offline.answer);
  for (let presses = 0; presses < 3; presses++) {
    await Promise.all([page.waitForEvent("requestfailed"), button(page, "Undo").click()]);
  }
  await page.unroute("**/v1/**");
  await changing(page, () => button(page, "Undo").click());
  assert.deepEqual(await seen(page), earlier);
});

scenario(
  "a hung request neither freezes the page nor shows in another view",
  `${DEAL}#train`,
  DESKTOP,
  async (page) => {
    await says(page, /^Best train/);
    await page.route("**/v1/match/deal", () => {});
    await link(page, "Play").click();
    await page.locator(".status.slow").waitFor();
    assert.equal(await page.locator("#request").innerText(), "");
    await link(page, "Best train").click();
    await page.locator("#request", { hasText: "/v1/train" }).waitFor();
  },
);

scenario("on a slow line, no click cancels a move, and each Undo counts", DEAL, DESKTOP, async (page) => {
  await withoutPauses(page);
  const dealt = await seen(page);
  let release = () => {};
  const holdRequests = () => {
    const held = new Promise<void>((resolve) => (release = resolve));
    return page.route("**/v1/**", (route) => held.then(() => route.continue()));
  };
  await holdRequests();
  await playable(page).click();
  await button(page, "Hint").click();
  await changing(page, async () => release());
  await page.locator("#play .laid").nth(1).waitFor();
  await followHint(page);
  await yourTurn(page);

  await holdRequests();
  await button(page, "Undo").dblclick();
  await changing(page, async () => release());
  assert.deepEqual(await seen(page), dealt);
});

scenario("a stored match that cannot be read gives way to a new one", "/healthz", FAILING, async (page) => {
  await page.evaluate(() => sessionStorage.setItem("match", '{"record": {}, "past": []}'));
  await page.goto(new URL(DEAL, page.url()).href);
  await says(page, /You lead/);
});
