// The Inspect view.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { DESKTOP, DEVICES, boxOf, button, labels, link, says, scenario, url } from "./scenario.js";

const EMPTY = "/#inspect?json=";
const PLAYS = ["6-6", "6-3", "3-5", "6-1"];

const box = (page: Page) => page.getByRole("textbox");
const laid = (page: Page) => labels(page.locator("#inspect .laid"));
const settled = (page: Page) => page.locator("#inspect[aria-busy=false]").waitFor();

async function paste(page: Page, json: unknown) {
  await box(page).fill(typeof json === "string" ? json : JSON.stringify(json));
  await settled(page);
}

const ask = async (route: string, body: unknown): Promise<unknown> =>
  (await fetch(`${url}/v1/${route}`, { method: "POST", body: JSON.stringify(body) })).json();

scenario("any JSON that holds a game is drawn", EMPTY, DESKTOP, async (page) => {
  const request = { game: { plays: PLAYS.slice(0, 3) }, tile: "6-1" };
  const match = { rules: { variant: "block" }, game: { plays: ["6-3", "6-6", "3-5", "6-1"] } };
  const line = { line: ["5-3", "6-3", "6-6", "6-1"] };
  for (const json of [
    PLAYS,
    { plays: PLAYS },
    line,
    request,
    await ask("place", request),
    match,
    { log: [{ match }] },
    { line: 42, board: "main", body: JSON.stringify(request) },
  ]) {
    await paste(page, json);
    await says(page, /^4 plays, all legal/);
    assert.equal((await laid(page)).length, 4);
  }
});

scenario("every stored snapshot is drawn", EMPTY, DESKTOP, async (page) => {
  const lines = ["games", "chains", "mexican-train", "matches"].flatMap((name) =>
    readFileSync(`../data/v1/${name}.jsonl`, "utf8").trim().split("\n"),
  );
  assert.ok(lines.length > 40);
  for (const line of lines) {
    await paste(page, line);
    assert.match(await page.getByRole("status").innerText(), /all legal/, line.slice(0, 200));
  }
});

for (const [name, device] of DEVICES) {
  scenario(
    `a bad tile is marked, with its violation, on a ${name}`,
    EMPTY,
    { ...device, failsRequests: true },
    async (page) => {
      const pose = { x: 195, y: 300, rotation: 0 };
      const match = { rules: { variant: "block" }, game: { plays: ["6-6"] }, turn: { seat: 0 } };
      for (const [json, tiles, words] of [
        [{ plays: ["6-6", "6-3", "5-2", "6-1"] }, 2, /number_mismatch at \/game\/plays\/2/],
        [{ line: ["1-2", "3-6", "6-6", "6-1", "1-4"] }, 4, /number_mismatch at \/game\/line\/0/],
        [{ plays: ["6-6", "6-3", "3-19"] }, 2, /out_of_range at \/game\/plays\/2/],
        [{ game: { plays: ["6-6"] }, tile: "6-3", end: "top", pose }, 1, /overlap/],
        [
          { match, secret: { hands: [["5-2", "6-1"], ["1-1"]] }, seat: 0, action: { type: "play", tile: "5-2" } },
          1,
          /at \/action/,
        ],
      ] as const) {
        await paste(page, json);
        assert.match(await page.locator("#violation").innerText(), words);
        assert.equal((await laid(page)).length, tiles);
        const [bad, note] = [await boxOf(page.locator(".bad")), await boxOf(page.locator("#violation"))];
        const across = Math.max(bad.x - note.x - note.width, note.x - bad.x - bad.width);
        const apart = Math.max(across, bad.y - note.y - note.height, note.y - bad.y - bad.height);
        assert.ok(apart >= 0 && apart < 20, `${apart}`);
      }
    },
  );
}

scenario(
  "what cannot be drawn is explained, and text stays text",
  EMPTY,
  { ...DESKTOP, failsRequests: true },
  async (page) => {
    const markup = "<img src=x onerror=alert(1)>";
    await paste(page, `{"plays": [\n${markup}`);
    await says(page, /^This is not JSON/);
    await paste(page, { hand: [] });
    await says(page, /holds no game/);
    await paste(page, { match: { rules: { variant: "drow" } } });
    await says(page, /cannot be drawn/);
    await paste(page, { plays: [], [markup]: 1 });
    await says(page, /cannot be drawn/);
    assert.ok((await page.locator("#violation").innerText()).includes(markup));
    assert.equal(await page.locator("main img, aside img").count(), 0);
  },
);

scenario("a dropped file is stepped through, tried on other screens, and linked to", EMPTY, DESKTOP, async (page) => {
  await settled(page);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([`\uFEFF${text}`], "report.json"));
      return transfer;
    },
    readFileSync("../../docs/trains.json", "utf8"),
  );
  await page.locator("#inspect-stage").dispatchEvent("drop", { dataTransfer });
  await says(page, /^34 plays, all legal\. The board is 900 × 520/);
  assert.deepEqual([await page.locator(".marker").count(), await labels(page.locator(".owed"))], [1, ["6-6"]]);

  await button(page, "One play back").click();
  await says(page, /^Play 33/);
  await page.getByRole("slider").press("ArrowLeft");
  await says(page, /^Play 32: 10-9/);
  await page.locator("#inspect-screen").selectOption("phone");
  await page.locator(".lane").nth(4).waitFor({ state: "attached" });

  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.reload();
  await link(page, "Best train").click();
  await page.goBack();
  for (const shown of [page, other]) {
    await says(shown, /^Play 32: 10-9/);
    assert.deepEqual([(await laid(shown)).length, await shown.locator(".lane").count()], [32, 5]);
  }
});

scenario("a large set is enlarged to be read", EMPTY, DESKTOP, async (page) => {
  await paste(page, { board: {}, rules: { maxPip: 18 }, plays: ["18-18", "18-17", "17-3"] });
  const { width, height } = await boxOf(page.locator("#inspect .laid").first());
  assert.ok(Math.min(width, height) >= 24);
});
