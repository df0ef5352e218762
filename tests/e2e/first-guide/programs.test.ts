// Runs the example game server, and every snippet of docs/integration.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import CanvasKitInit from "canvaskit-wasm";
import { Object3D, Vector3 } from "three";
import { answer, connect, type Schemas } from "./client.js";
import { gameFromLine, withTrain } from "./convert.js";
import { drawInSkia, drawOnCanvas, placeInThree } from "./drawing.js";
import { startBrowser, startServer } from "./harness.js";
import { Room, Screen } from "./room.js";

const url = await startServer();
const browser = await startBrowser();
const api = connect(url);
const tile = (left: number, right: number) => ({ left, right });
const layout = (game: Schemas["GameInput"]) => answer(api.POST("/v1/layout", { body: { game } }));

test("every snippet of the guide is code that these tests run", () => {
  const sources = ["client", "room", "drawing", "convert"].map((name) => readFileSync(`typescript/${name}.ts`, "utf8"));
  const snippets = [...readFileSync("../../docs/integration.md", "utf8").matchAll(/```ts\n(.*?)```/gs)];
  assert.ok(snippets.length >= 7);
  for (const [, snippet = ""] of snippets) assert.ok(sources.join("").includes(snippet), snippet);
});

test("the example game server refuses a cheat and plays to the end", () => {
  const lines = execFileSync("tsx", ["typescript/game-server.ts", url], { encoding: "utf8" }).trim().split("\n");
  assert.match(lines[0] ?? "", /Seat 1 is refused: tile_not_in_hand/);
  assert.equal(lines.at(-1), `The game is over, with ${lines.length - 2} tiles down and ${30 - lines.length} in hands`);
  assert.ok(lines.length > 15);
});

test("screens of different sizes play one game, and can resize, reconnect and undo", async () => {
  const set = [0, 1, 2, 3, 4, 5, 6].flatMap((a) => [0, 1, 2, 3, 4, 5, 6].slice(a).map((b) => tile(a, b)));
  const room = new Room(api, {}, [set]);
  const [small, wide] = [
    { width: 320, height: 400, tileWidth: 44, turning: "at_edge" as const },
    { width: 844, height: 340 },
  ];
  const [phone, sideways] = [new Screen(api, { board: small }), new Screen(api, { board: wide })];
  let undone = 0;
  for (;;) {
    const { moves } = await answer(api.POST("/v1/moves", { body: { game: sideways.game, hand: room.hands[0] ?? [] } }));
    const offer = moves.find(({ pose }) => pose);
    if (!offer?.pose) break;
    const move = await sideways.onDrop(offer.tile, { x: offer.pose.x + 2, y: offer.pose.y - 2 });
    assert.deepEqual(move, { tile: offer.tile, end: offer.end });
    const [first, repeated] = await Promise.all([room.onMove(0, move), room.onMove(0, move)]);
    assert.deepEqual([first, repeated[0]?.code], [[], "tile_already_played"]);

    const earlier = phone.game;
    await sideways.onPlays(room.plays);
    if ((await phone.onPlays(room.plays)).length > 0) {
      const shortened = await layout({ ...phone.game, plays: phone.game.plays?.slice(0, -1) });
      assert.notDeepEqual(shortened.game, earlier);
      assert.deepEqual((await layout({ board: small, plays: room.plays.slice(0, -1) })).game, earlier);
      undone++;
    }
  }
  assert.ok(room.plays.length > 20 && undone > 0);
  const reconnected = new Screen(api, { board: small });
  await reconnected.onPlays(room.plays);
  assert.deepEqual(reconnected.game, phone.game);
  await phone.onResize(wide);
  assert.deepEqual(phone.game, sideways.game);
});

test("a stored line becomes a game with the same two ends, whichever tile opens", async () => {
  const line = [tile(1, 4), tile(4, 4), tile(4, 9), tile(9, 0), tile(0, 2)];
  for (const opening of [undefined, 0, 1, 4]) {
    const { ends } = await layout(gameFromLine(line, opening));
    assert.deepEqual(
      ends.map(({ pips }) => pips),
      [1, 2],
    );
  }
});

test("a best train is shown on a table, empty or not", async () => {
  const hand = [tile(5, 9), tile(12, 3), tile(5, 5), tile(5, 3), tile(0, 1)];
  const rules = { maxPip: 12 };
  for (const [game, tiles] of [
    [{ rules, plays: [tile(12, 12)] }, 5],
    [{ rules }, 3],
    [{ rules: { ...rules, opening: "any" } }, 4],
  ] satisfies [Schemas["GameInput"], number][]) {
    const best = await answer(api.POST("/v1/train", { body: { game, hand } }));
    assert.equal((await layout(withTrain(game, best))).game.plays.length, tiles);
  }
});

const size = { width: 20, length: 40, gap: 0 };

/** For each rotation, a pose and the middle of its left half. */
const cases = (
  [
    [0, 40, 50],
    [90, 50, 40],
    [180, 60, 50],
    [270, 50, 60],
  ] as const
).map(([rotation, x, y]) => ({
  pose: { x: 50, y: 50, rotation, width: 0, height: 0, orientation: "portrait" as const },
  left: { x, y },
}));

/** Sprites of two pixels: the left half is red, and the right half blue. */
const PIXELS = [255, 0, 0, 255, 0, 0, 255, 255];
const SHAPES = [
  { width: 2, height: 1 },
  { width: 1, height: 2 },
];

test("on a canvas the left half lies where the rotation says, with either sprite", async () => {
  const page = await browser.newPage();
  await page.addScriptTag({ content: drawOnCanvas.toString() });
  for (const { pose, left } of cases) {
    for (const shape of SHAPES) {
      const colour = await page.evaluate(
        async ({ pose, left, shape, size, pixels }) => {
          const context = document.createElement("canvas").getContext("2d");
          const sprite = await createImageBitmap(new ImageData(new Uint8ClampedArray(pixels), shape.width));
          if (context) Reflect.get(window, "drawOnCanvas")(context, sprite, pose, size);
          return [...(context?.getImageData(left.x, left.y, 1, 1).data ?? [])];
        },
        { pose, left, shape, size, pixels: PIXELS },
      );
      assert.ok((colour[0] ?? 0) > 200, `${pose.rotation}: ${colour}`);
    }
  }
});

test("in Skia the left half lies where the rotation says, with either sprite", async () => {
  const skia = await CanvasKitInit();
  const format = {
    alphaType: skia.AlphaType.Unpremul,
    colorType: skia.ColorType.RGBA_8888,
    colorSpace: skia.ColorSpace.SRGB,
  };
  for (const { pose, left } of cases) {
    for (const shape of SHAPES) {
      const canvas = skia.MakeSurface(100, 100)?.getCanvas();
      const sprite = skia.MakeImage({ ...shape, ...format }, PIXELS, 4 * shape.width);
      assert.ok(canvas && sprite);
      drawInSkia(canvas, sprite, new skia.Paint(), pose, size);
      assert.deepEqual(
        [...(canvas.readPixels(left.x, left.y, { width: 1, height: 1, ...format }) ?? [])],
        PIXELS.slice(0, 4),
      );
    }
  }
});

test("in Three.js the left half lies where the rotation says", () => {
  for (const { pose, left } of cases) {
    const model = new Object3D();
    placeInThree(model, pose);
    assert.ok(model.localToWorld(new Vector3(-10, 0, 0)).distanceTo(new Vector3(left.x, 0, left.y)) < 1e-9);
  }
});
