// Plays the Expo example's web build as a player would. The page can reach only the exported files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import type { Page } from "playwright-core";
import { startBrowser } from "../typescript/harness.js";

const ROOT = `${import.meta.dirname}/../../..`;
const [SITE, PICTURES] = [`${ROOT}/examples/expo/dist`, `${ROOT}/target/expo`];
/** Only a picture waits for the last tile to land. */
const GLIDE_MS = 1500;
const openPage = await startBrowser();

/** The app with a fixed deal, or else with the match that was `stored`. */
async function open(context: TestContext, width: number, height: number, stored?: object) {
  const page = await openPage(context, { viewport: { width, height }, hasTouch: true });
  await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill({ path: SITE + (path === "/" ? "/index.html" : path) });
  });
  await page.addInitScript("Math.random = () => 0.5");
  if (stored) await page.addInitScript(`localStorage.match ??= ${JSON.stringify(JSON.stringify(stored))}`);
  await page.goto("http://localhost/");
  await tiles(page).first().waitFor();
  return page;
}

const tiles = (page: Page) => page.getByLabel(/^Tile/);
const playable = (page: Page) => page.getByLabel(/playable$/).first();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const ghosts = (page: Page) => page.getByLabel(/^Play on/);
const settle = (page: Page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

async function centre(of: ReturnType<typeof playable>) {
  const box = await of.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function picture(page: Page, name: string) {
  await page.waitForTimeout(GLIDE_MS);
  await page.screenshot({ path: `${PICTURES}/${name}-${page.viewportSize()?.width}.png` });
}

/** Drags the first playable tile by touch, and says whether it left the hand. `to` is asked once it is lifted. */
async function drag(
  page: Page,
  to: () => Promise<{ x: number; y: number }>,
  end: "touchEnd" | "touchCancel" = "touchEnd",
) {
  const [before, from, session] = [
    await tiles(page).count(),
    await centre(playable(page)),
    await page.context().newCDPSession(page),
  ];
  const touch = (type: "touchStart" | "touchMove" | typeof end, ...touchPoints: (typeof from)[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const up of [20, 21]) await touch("touchMove", { ...from, y: from.y - up });
  await ghosts(page).first().waitFor();
  await touch("touchMove", await to());
  if (end === "touchCancel") await picture(page, "held");
  await touch(end);
  await settle(page);
  return (await tiles(page).count()) < before;
}

/** Taps the first playable tile, and then its first ghost if it has several. Gives whether one tap was enough. */
async function tap(page: Page) {
  const last = tiles(page).nth((await tiles(page).count()) - 1);
  await playable(page).tap();
  await Promise.any([ghosts(page).first().waitFor(), last.waitFor({ state: "detached" })]);
  const hasChoice = await ghosts(page).first().isVisible();
  if (hasChoice) await ghosts(page).first().tap();
  await last.waitFor({ state: "detached" });
  return !hasChoice;
}

/** Plays until the result shows, and gives what `play` gave for each tile. */
async function playRound(page: Page, name: string, play: () => Promise<boolean>) {
  const [other, result] = [page.getByRole("button", { name: /Draw|Pass/ }), page.getByLabel("Result")];
  const [toDo, played] = [page.getByText(/^Your turn/).or(result), new Array<boolean>()];
  for (await toDo.waitFor(); !(await result.isVisible()); await toDo.waitFor()) {
    if (await other.isVisible()) await other.click();
    else if (played.push(await play()) === 3) await picture(page, name);
  }
  assert.ok(played.length >= 3);
  return played;
}

test("a round is played by drags with no service, and its result stays until it is dismissed", async (context) => {
  const page = await open(context, 320, 568);
  assert.ok((await playRound(page, "drags", () => drag(page, () => centre(ghosts(page).first())))).every(Boolean));
  // This is where Draw was.
  await page.mouse.click(285, 526);
  const result = page.getByLabel("Result");
  assert.match(await result.innerText(), /You.*pips.*East.*\d+ pips.*scored [1-9].*Pips of \w+\s+\+\d+.*first to 100/s);
  await picture(page, "over");
  await button(page, "See the table").click();
  await result.waitFor({ state: "detached" });
  await picture(page, "aside");
  await button(page, "Result").click();
  await button(page, "Next round").click();
  await result.waitFor({ state: "detached" });
  assert.equal(await tiles(page).count(), 5);
});

test("a round is played by taps, also on tiles that fit one end", async (context) => {
  const page = await open(context, 390, 700);
  assert.ok((await playRound(page, "taps", () => tap(page))).includes(true));
});

const position = (plays: unknown[], hand: string[]) => ({
  match: { rules: { variant: "draw", seats: 4, handSize: 5 }, game: { plays } },
  secret: { hands: [hand, ["0-0", "0-1"], ["1-1", "0-2"], ["2-2", "1-2"]] },
});

test("on a tablet, a tile that is let go in its slot or whose drag is cancelled is not played", async (context) => {
  const downward = ["6-5", "5-4", "4-3", "3-3"].map((tile) => ({
    left: Number(tile[0]),
    right: Number(tile[2]),
    end: "bottom",
  }));
  const page = await open(context, 768, 1024, position(["6-6", ...downward], ["5-5", "3-1", "4-4"]));
  const [slot, held] = [await centre(playable(page)), await playable(page).boundingBox()];
  const fontSize = await page.getByText(/^Your turn/).evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  assert.ok(held && held.width > 65 && fontSize > 18);
  assert.equal(await drag(page, async () => slot), false);
  assert.equal(await drag(page, () => centre(ghosts(page).first()), "touchCancel"), false);
  await picture(page, "turn");
});

test("thirteen tiles can be gripped on a small phone, a tap plays, and the match outlasts the app", async (context) => {
  const hand = ["6-0", "6-1", "6-2", "6-3", "5-5", "5-4", "5-3", "5-2", "5-1", "5-0", "4-4", "4-3", "4-2"];
  const page = await open(context, 320, 568, position(["6-6"], hand));
  for (const tile of await tiles(page).all()) {
    const box = await tile.boundingBox();
    assert.ok(box && box.width >= 40 && box.height >= 40);
  }
  await playable(page).tap();
  await page.getByLabel("Tile 6-0, chosen").waitFor();
  await picture(page, "thirteen");
  await ghosts(page).first().tap();
  await page.getByText("You played 6-0").waitFor();
  await page.reload();
  await tiles(page).first().waitFor();
  assert.equal(await tiles(page).count(), 12);
});

test("a double tap that ends the round leaves its result, wherever the second tap lands", async (context) => {
  const page = await open(context, 390, 700, position(["6-6", "6-5"], ["5-3"]));
  // Before any timer can run, the button is pressed in the moment that it appears.
  await page.evaluate(`new MutationObserver((_, watcher) => {
    const next = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Next round");
    if (next) watcher.disconnect();
    next?.click();
    window.wasPressed = Boolean(next);
  }).observe(document.body, { childList: true, subtree: true })`);
  await playable(page).tap();
  await page.waitForFunction("window.wasPressed");
  await settle(page);
  assert.ok(await page.getByText("You went out").isVisible());
});

/** As WCAG has it, of two colours written as `rgb(…)`. */
function contrast(colours: string[]) {
  const linear = (level: number) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  const lights = colours.map((colour) => {
    const [red = 0, green = 0, blue = 0] = (colour.match(/\d+/g) ?? []).map((byte) => linear(Number(byte) / 255));
    return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return Math.max(...lights) / Math.min(...lights);
}

test("a match can be given up, by buttons that are easy to hit and to read", async (context) => {
  const page = await open(context, 320, 568, position(["6-6"], ["5-3"]));
  await button(page, "Quit").click();
  await picture(page, "quit");
  const buttons = await page.getByRole("button").all();
  assert.equal(buttons.length, 4);
  for (const each of buttons) {
    const colours = await each.evaluate((box) => [
      getComputedStyle(box).backgroundColor,
      getComputedStyle(box.firstElementChild ?? box).color,
    ]);
    assert.ok(((await each.boundingBox())?.height ?? 0) >= 44 && contrast(colours) >= 4.5, await each.innerText());
  }
  await button(page, "Give up").click();
  await tiles(page).nth(4).waitFor();
});

test("the match that release 0.1.0 of the app stored is opened", async (context) => {
  const [stored = ""] = readFileSync(`${ROOT}/tests/data/v1/local-matches.jsonl`, "utf8").split("\n");
  const page = await open(context, 390, 700, JSON.parse(stored));
  const { left, right } = JSON.parse(stored).secret.hands[0][0];
  await page.getByLabel(`Tile ${left}-${right}`).waitFor();
  await page.getByText(`Score ${Math.max(...JSON.parse(stored).match.scores)}`).waitFor();
});

test("each native module has the version that the installed Expo names, but for a patch", () => {
  const read = (file: string) => JSON.parse(readFileSync(`${ROOT}/examples/expo/${file}`, "utf8"));
  const [named, { dependencies }] = [read("node_modules/expo/bundledNativeModules.json"), read("package.json")];
  const native = Object.keys(dependencies).filter((name) => name in named);
  assert.ok(native.length > 5);
  const minorOf = (range: string) => /\d+\.\d+/.exec(range)?.[0];
  for (const name of native) assert.equal(minorOf(dependencies[name]), minorOf(named[name]), name);
});

test("in a wide window the chain begins upright", async (context) => {
  const page = await open(context, 1280, 720, position(["6-6"], ["6-3", "4-4"]));
  await playable(page).tap();
  const [top, bottom] = [await centre(ghosts(page).first()), await centre(ghosts(page).last())];
  assert.ok(top.x === bottom.x && top.y < bottom.y);
  await picture(page, "wide");
});

test("any window has the whole table, and a tile can be dragged in a low one", async (context) => {
  const page = await open(context, 390, 700, position(["6-6"], ["6-3", "4-4"]));
  for (const [width, height] of [
    [120, 120],
    [200, 900],
    [2000, 150],
    [750, 340],
  ] as const) {
    await page.setViewportSize({ width, height });
    await picture(page, "window");
    for (const part of [playable(page), page.getByText("North"), page.getByText("East")]) {
      const { x, y } = await centre(part);
      assert.ok(x > 0 && x < width && y > 0 && y < height, `${width} x ${height}`);
    }
  }
  assert.ok(await drag(page, () => centre(ghosts(page).first())));
});
