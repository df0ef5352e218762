// Files and pasting in the Inspect view, which browsers handle differently.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import type { Page } from "puppeteer-core";
import { openInEither, startServer } from "../typescript/harness.js";
import { EMPTY } from "./inspector.js";

const url = await startServer();
const folder = mkdtempSync(`${tmpdir()}/boneyard-`);
after(() => rmSync(folder, { recursive: true }));

const TEXT = '{"plays": [{"left": 6, "right": 6, "id": "seis é"}, "6-3"]}';
const MARKED = `\uFEFF${TEXT}`;
const FILES = {
  "utf-8": Buffer.from(TEXT),
  "utf-8 with a mark": Buffer.from(MARKED),
  "utf-16le": Buffer.from(MARKED, "utf16le"),
  "utf-16be": Buffer.from(MARKED, "utf16le").swap16(),
};

const says = (page: Page, start: string) =>
  page.waitForFunction((start) => document.querySelector("#inspect-status")?.textContent?.startsWith(start), {}, start);
const snapshot = (page: Page) => page.$eval("textarea#snapshot", ({ value }) => value);

async function open(page: Page) {
  await page.goto("about:blank");
  await page.goto(url + EMPTY);
  await says(page, "Paste a game");
}

/** Puts text or a picture on the clipboard, and pastes it with the focus on `target`. */
async function copyAndPaste(page: Page, content: "text" | "picture", target: string) {
  await page.evaluate(
    async ([content, text]) => {
      const canvas = new OffscreenCanvas(8, 8);
      canvas.getContext("2d");
      const item = new ClipboardItem(
        content === "text" ? { "text/plain": text } : { "image/png": await canvas.convertToBlob() },
      );
      // Browsers let a page write to the clipboard only after a click.
      document
        .querySelector("h1")
        ?.addEventListener("click", () => navigator.clipboard.write([item]).then(() => (document.title = content)), {
          once: true,
        });
    },
    [content, TEXT] as const,
  );
  await page.click("h1");
  await page.waitForFunction((content) => document.title === content, {}, content);
  await page.click(target);
  await page.keyboard.down("Control");
  await page.keyboard.press("v");
  await page.keyboard.up("Control");
}

for (const name of ["Chromium", "Firefox"] as const) {
  test(`in ${name}`, async (context) => {
    const page = await openInEither(context, name);
    await page.setViewport({ width: 1280, height: 800 });

    await context.test("a file in any Unicode encoding is opened", async () => {
      for (const [encoding, bytes] of Object.entries(FILES)) {
        await open(page);
        writeFileSync(`${folder}/${encoding}.json`, bytes);
        await (await page.$("input#snapshot-file"))?.uploadFile(`${folder}/${encoding}.json`);
        await says(page, "2 plays, all legal");
        assert.equal(await snapshot(page), TEXT, encoding);
      }
    });

    await context.test("text is pasted anywhere, and a picture changes nothing", async () => {
      for (const target of ["#snapshot", "#inspect-status"]) {
        await open(page);
        await copyAndPaste(page, "text", target);
        await says(page, "2 plays, all legal");
        await copyAndPaste(page, "picture", target);
        await says(page, "That holds no text");
        assert.equal(await snapshot(page), TEXT);
      }
    });
  });
}
