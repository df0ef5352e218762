// The Inspect view finds a request in any text, and blames the right tile.

import assert from "node:assert/strict";
import { EMPTY, laid, paste, settled } from "./inspector.js";
import { DESKTOP, button, labels, says, scenario } from "./scenario.js";

const REFUSING = { ...DESKTOP, failsRequests: true };
const BODY = '{"game": {"plays": ["6-6", "6-3"]}}';
const ROUTE = "localhost:8080/v1/layout";
const FENCE = "```";

scenario("the JSON and the route are found wherever they are", EMPTY, DESKTOP, async (page) => {
  for (const typed of [
    `curl -d '${BODY}' ${ROUTE}`,
    `$ curl ${ROUTE} -d '${BODY}'`,
    `curl --json '${BODY}' ${ROUTE}`,
    `curl ${ROUTE} -d ${JSON.stringify(BODY)}`,
    `${FENCE}sh\ncurl ${ROUTE} -d '${BODY}'\n${FENCE}\nIt answers:\n${FENCE}json\n{"moved": []}\n${FENCE}`,
  ]) {
    await paste(page, "");
    await paste(page, typed);
    assert.match(await page.getByRole("status").innerText(), /^2 plays, all legal for \/v1\/layout/, typed);
  }
});

scenario("a bad tile in a hand is drawn and marked", EMPTY, REFUSING, async (page) => {
  await paste(page, { game: { plays: ["6-6"] }, hand: ["1-2", "6-6"] });
  assert.equal(await page.locator("#inspect-hands .held").count(), 2);
  assert.deepEqual(await labels(page.locator("#inspect-hands .bad")), ["The bad tile in a hand, 6-6"]);
});

scenario("every copy of a tile is marked, and the message names it", EMPTY, REFUSING, async (page) => {
  const match = { rules: { variant: "draw" }, game: { plays: ["6-6"] } };
  await paste(page, { match, secret: { hands: [["1-2", "3-4"], ["5-5"]], stock: ["0-0", "4-3"] } });
  assert.deepEqual(await labels(page.locator("#inspect-hands .bad")), [
    "The bad tile in a hand, 3-4",
    "The bad tile in the stock, 4-3",
  ]);
  assert.match(await page.locator("#violation").innerText(), /4-3 is also/);
  await paste(page, { match, secret: { hands: [["6-6"], ["5-5"]] } });
  assert.deepEqual(await labels(page.locator("#inspect .laid.twin")), ["6-6"]);
});

scenario("a log shows its hands, and a match takes the whole stage", EMPTY, DESKTOP, async (page) => {
  const match = { rules: { variant: "mexican_train" } };
  await paste(page, { match, log: [{ type: "deal", seed: 1 }] });
  assert.equal(await page.locator("#inspect-hands .held").count(), 60);
  for (const request of [undefined, { match: { ...match, game: { plays: ["12-12"] } } }]) {
    if (request) await paste(page, request);
    const [, width = 0, height = 0] =
      /The board is (\d+) × (\d+)/.exec(await page.getByRole("status").innerText()) ?? [];
    assert.ok(Number(width) > Number(height) && (await page.locator("#inspect .lane").count()) === 0);
  }
});

scenario("the verdict is that of the screen that is shown", EMPTY, REFUSING, async (page) => {
  await paste(page, { game: { plays: [{ left: 6, right: 6, pose: { x: 9999, y: 0, rotation: 0 } }] } });
  await says(page, /refuses/);
  await page.locator("#inspect-screen").selectOption("fit");
  await says(page, /all legal/);
});

scenario("for a broken line, the panel has the request that was sent", EMPTY, REFUSING, async (page) => {
  await paste(page, { game: { line: ["1-6", "6-6", "6-3", "4-5"] } });
  assert.match(await page.locator("#request").innerText(), /\{"game":\{"line":\["1-6","6-6","6-3","4-5"\]\}\}/);
});

const LOG = ["6-6", "6-3 top", "3-1 top"].map((play) => ({
  type: "play",
  tile: play.split(" ")[0],
  end: play.split(" ")[1],
}));
const RECORD = {
  match: { rules: { variant: "block", lead: "any" } },
  secret: {
    hands: [
      ["6-6", "3-1", "0-0"],
      ["6-3", "2-2"],
    ],
  },
};

scenario("of two faults, the first is shown", EMPTY, REFUSING, async (page) => {
  await paste(page, { plays: ["6-6", "1-2", "6-3", "x"] });
  await says(page, /^After 1 legal play,/);
  await paste(page, { ...RECORD, log: [LOG[0], { type: "play", tile: "2-2", end: "top" }, LOG[2], { type: "fly" }] });
  await says(page, /^After 1 legal step,/);
  assert.deepEqual(await laid(page), ["6-6"]);
});

scenario("a log is read beside its rules, and its steps name their seats", EMPTY, DESKTOP, async (page) => {
  await paste(page, LOG);
  await says(page, /^A log needs the rules of its match/);
  await paste(page, { ...RECORD.match, secret: RECORD.secret, log: LOG });
  await says(page, /^3 steps, all legal/);
  await button(page, "One step back").click();
  await settled(page);
  await says(page, /^Step 2: 6-3, by seat 1/);
});
