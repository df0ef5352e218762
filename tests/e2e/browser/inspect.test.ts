// The Inspect view.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { EMPTY, laid, paste, settled } from "./inspector.js";
import { DESKTOP, DEVICES, PHONE, boxOf, button, labels, link, says, scenario, url } from "./scenario.js";

const PLAYS = ["6-6", "6-3", "3-5", "6-1"];
const REFUSING = { ...DESKTOP, failsRequests: true };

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
  // One of these has requests that must be refused, and the other has what only the Rust crate reads.
  const files = readdirSync("../data/v1").filter((file) => !["requests.jsonl", "library.jsonl"].includes(file));
  const lines = files.flatMap((file) => readFileSync(`../data/v1/${file}`, "utf8").trim().split("\n"));
  assert.ok(lines.length > 140);
  for (const line of lines) {
    const { name, game, request, answer } = JSON.parse(line);
    await paste(page, game ?? request ?? answer ?? line);
    assert.match(await page.getByRole("status").innerText(), /all legal/, name);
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
        const [bad, stage] = [await boxOf(page.locator(".bad")), await boxOf(page.locator("#inspect-stage"))];
        assert.ok(bad.y >= stage.y && bad.y + bad.height <= stage.y + stage.height);
        assert.ok((await boxOf(page.locator("#violation"))).y >= stage.y + stage.height);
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
    await paste(page, { score: 5 });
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
    readFileSync("../../docs/pictures/trains.json", "utf8"),
  );
  await page.locator("#inspect-stage").dispatchEvent("drop", { dataTransfer });
  await says(page, /^34 plays, all legal for \/v1\/validate\. The board is 900 × 520/);
  assert.deepEqual([await page.locator(".marker").count(), await labels(page.locator(".owed"))], [1, ["6-6"]]);

  await button(page, "One step back").click();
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

scenario("a fault in a hand paints no tile of the table red", EMPTY, REFUSING, async (page) => {
  await paste(page, { game: { plays: PLAYS }, hand: ["1-2", "6-3"] });
  assert.match(await page.locator("#violation").innerText(), /tile_already_played at \/hand\/1/);
  assert.deepEqual([(await laid(page)).length, await page.locator("#inspect-stage .bad").count()], [4, 0]);
});

scenario("a broken line has its bad tile at the end where it broke", EMPTY, REFUSING, async (page) => {
  for (const [line, bad, next] of [
    [["1-2", "3-6", "6-6", "6-1", "1-4"], "1-2", "3-6"],
    [["5-3", "3-6", "6-6", "6-1", "2-4"], "2-4", "6-1"],
    [["6-6", "6-1", "1-4", "4-5", "2-0"], "2-0", "4-5"],
    [["2-0", "5-4", "4-1", "1-6", "6-6"], "2-0", "5-4"],
  ] as const) {
    await paste(page, { line });
    const from = await boxOf(page.getByLabel(`The bad tile, ${bad}`));
    const tiles = await Promise.all((await page.locator("#inspect .laid").all()).map(boxOf));
    const distances = tiles.map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
    const nearest = (await laid(page))[distances.indexOf(Math.min(...distances))];
    assert.deepEqual([tiles.length, nearest?.split("-").sort()], [4, next.split("-").sort()]);
  }
});

scenario("a log is stepped through, up to a bad entry", EMPTY, REFUSING, async (page) => {
  const log = [
    { type: "deal", seed: "abc" },
    { type: "play", tile: "6-6" },
  ];
  await paste(page, { match: { rules: { variant: "block" } }, log });
  await says(page, /^2 steps, all legal for \/v1\/match\/replay/);
  await button(page, "One step back").click();
  await says(page, /^Step 1: a deal/);
  assert.deepEqual(await laid(page), []);
  await paste(page, { match: { rules: { variant: "block" } }, log: [...log, { type: "play", tile: "6-6" }] });
  await says(page, /^After 2 legal steps, .* refuses the red tile/);
});

scenario("the playground's own curl command, and a Markdown fence, are read", EMPTY, DESKTOP, async (page) => {
  await paste(page, `See:\n\`\`\`json\n${JSON.stringify({ plays: PLAYS })}\n\`\`\`\nThanks`);
  await says(page, /^4 plays, all legal/);
  await paste(page, { game: { plays: [{ left: 6, right: 6, id: "it's" }] } });
  await paste(page, await page.locator("#request").innerText());
  await says(page, /^1 play, all legal/);
});

scenario("a link to a game with no board shows the same table on any screen", EMPTY, DESKTOP, async (page) => {
  await paste(page, PLAYS);
  const words = await page.getByRole("status").innerText();
  await page.setViewportSize(PHONE.viewport);
  await page.reload();
  await settled(page);
  assert.deepEqual([await page.getByRole("status").innerText(), /390 × 600/.test(words)], [words, true]);
});

scenario(
  "Copy link says when there is too much for a link",
  EMPTY,
  { ...DESKTOP, permissions: ["clipboard-write"] },
  async (page) => {
    await paste(page, PLAYS);
    await button(page, "Copy link").click();
    await button(page, "Copied").waitFor();
    await paste(page, { note: '"'.repeat(200_000), body: { plays: PLAYS } });
    await button(page, "Copy link").click();
    await button(page, "Too long for a link").waitFor();
  },
);
