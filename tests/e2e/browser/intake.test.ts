// Files and pasting in the Inspect view, which browsers handle differently.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import type { Page } from "playwright-core";
import { startFirefox } from "../typescript/harness.js";
import { EMPTY, paste, settled } from "./inspector.js";
import { DESKTOP, says, scenario } from "./scenario.js";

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

/** Puts text or a picture on the clipboard, and pastes it with the focus on `target`. */
async function copyAndPaste(page: Page, content: "text" | "picture", target: string) {
  await page.evaluate(
    async ([content, text]) => {
      const copy = () => {
        if (content === "text") return navigator.clipboard.writeText(text);
        const canvas = new OffscreenCanvas(8, 8);
        canvas.getContext("2d");
        return navigator.clipboard.write([new ClipboardItem({ "image/png": canvas.convertToBlob() })]);
      };
      // Browsers let a page write to the clipboard only after a click.
      document
        .querySelector("h1")
        ?.addEventListener("click", () => copy().then(() => (document.title = content)), { once: true });
    },
    [content, TEXT] as const,
  );
  await page.locator("h1").click();
  await page.waitForFunction((content) => document.title === content, content);
  await page.locator(target).click();
  await page.keyboard.press("Control+v");
}

for (const [name, browser] of [
  ["Chromium", undefined],
  ["Firefox", await startFirefox()],
] as const) {
  scenario(`a file in any Unicode encoding is opened in ${name}`, EMPTY, { ...DESKTOP, browser }, async (page) => {
    for (const [encoding, bytes] of Object.entries(FILES)) {
      await paste(page, "");
      writeFileSync(`${folder}/${encoding}.json`, bytes);
      await page.locator("#snapshot-file").setInputFiles(`${folder}/${encoding}.json`);
      await says(page, /^2 plays, all legal/);
      assert.equal(await page.locator("#snapshot").inputValue(), TEXT, encoding);
    }
  });

  scenario(
    `text is pasted anywhere, and a picture changes nothing, in ${name}`,
    EMPTY,
    { ...DESKTOP, browser },
    async (page) => {
      for (const target of ["#snapshot", "#inspect-status"]) {
        await paste(page, "");
        await copyAndPaste(page, "text", target);
        await says(page, /^2 plays, all legal/);
        await settled(page);
        await copyAndPaste(page, "picture", target);
        await says(page, /^That holds no text/);
        assert.equal(await page.locator("#snapshot").inputValue(), TEXT);
      }
    },
  );
}
