// The snippets of docs/guides/game-server.md and docs/guides/drawing.md are real code, and those that draw do so rightly.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import CanvasKitInit from "canvaskit-wasm";
import { Object3D, Vector3 } from "three";
import { answer, connect } from "./client.js";
import { drawInSkia, drawOnCanvas, easeZoom, placeInThree } from "./drawing.js";
import { startBrowser, startServer } from "./harness.js";

const api = connect(await startServer());
const openPage = await startBrowser();

test("every snippet of the guide is code that CI runs", () => {
  const example = "../../examples/colyseus/src";
  const files = [...readdirSync(example).map((name) => `${example}/${name}`), "typescript/drawing.ts"];
  const unindented = (code: string) => code.replaceAll(/^ +/gm, "");
  const sources = files.map((file) => unindented(readFileSync(file, "utf8")));
  const snippets = [
    ...["game-server", "drawing"]
      .map((page) => readFileSync(`../../docs/guides/${page}.md`, "utf8"))
      .join("")
      .matchAll(/```ts\n(.*?)```/gs),
  ];
  assert.ok(snippets.length >= 7);
  for (const [, snippet = ""] of snippets)
    assert.ok(
      sources.some((source) => source.includes(unindented(snippet))),
      snippet,
    );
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

test("on a canvas the left half lies where the rotation says, with either sprite", async (context) => {
  const page = await openPage(context);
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

test("a zoom begins where the tiles were, and ends where they are", async (context) => {
  const tileOf = (left: number, right: number) => ({ left, right });
  const board = { x: 50, y: -20, width: 300, height: 300, tileWidth: 60 };
  const opening = [tileOf(6, 6), tileOf(6, 3)];
  let { game } = await answer(api.POST("/v1/layout", { body: { game: { board, plays: opening } } }));
  let before = game;
  for (const tile of [tileOf(3, 5), tileOf(5, 5), tileOf(5, 1), tileOf(1, 2), tileOf(2, 4)]) {
    before = game;
    ({ game } = await answer(api.POST("/v1/place", { body: { game, tile } })));
    if (game.tileSize.width < before.tileSize.width) break;
  }
  assert.ok(game.tileSize.width < before.tileSize.width);
  const page = await openPage(context);
  await page.addScriptTag({ content: easeZoom.toString() });
  for (const [progress, { plays }] of [before, game].entries()) {
    const drawn = await page.evaluate(
      ({ game, width, progress }) => {
        const context = document.createElement("canvas").getContext("2d");
        Reflect.get(window, "easeZoom")(context, game, width, progress);
        return context?.getTransform().transformPoint(game.plays[1]?.pose).toJSON();
      },
      { game, width: before.tileSize.width, progress },
    );
    assert.ok(Math.hypot(drawn.x - (plays[1]?.pose.x ?? NaN), drawn.y - (plays[1]?.pose.y ?? NaN)) < 0.1);
  }
});
