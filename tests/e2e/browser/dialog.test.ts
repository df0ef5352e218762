// The dialog that begins a match.

import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { DEAL, centre, changing, followHint, rulesChecked, withoutPauses, yourTurn } from "./player.js";
import { DESKTOP, DEVICES, PHONE, button, scenario } from "./scenario.js";

/** Whether it is inside the viewport, with nothing over it. */
const isInSight = (text: Locator) =>
  text.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });

for (const [name, device] of [
  ...DEVICES,
  ["small phone", { ...PHONE, viewport: { width: 320, height: 568 } }] as const,
]) {
  scenario(
    `the dialog's warning and refusal are in sight on a ${name}`,
    DEAL,
    { ...device, failsRequests: true },
    async (page) => {
      await withoutPauses(page);
      await followHint(page);
      await yourTurn(page);
      await button(page, "New match").click();
      await rulesChecked(page);
      await page.getByText("House rules").click();
      assert.equal(await page.getByLabel("Tiles each").getAttribute("placeholder"), "7 (usual)");
      for (const help of await page.locator("dialog label:visible small").allInnerTexts())
        assert.match(help, /\w+ \w+/);
      await page.getByLabel("Tiles each").fill("20");
      await page.getByRole("alert").waitFor();
      const refusal = page.getByRole("alert").filter({ hasText: /cannot be played/ });
      for (const text of [refusal, page.locator("#match-warning"), button(page, "Deal")])
        assert.ok(await isInSight(text), await text.innerText());
    },
  );
}

scenario(
  "a mended field loses its message at once, and Deal stays where it is",
  DEAL,
  { ...DESKTOP, failsRequests: true },
  async (page) => {
    await button(page, "New match").click();
    await rulesChecked(page);
    const [field, deal] = [page.getByLabel("Tiles each"), await centre(button(page, "Deal"))];
    await field.fill("20");
    await field.press("Tab");
    await page
      .getByRole("alert")
      .filter({ hasText: /cannot be played/ })
      .waitFor();
    assert.deepEqual([await centre(button(page, "Deal")), await field.getAttribute("aria-invalid")], [deal, "true"]);
    await field.fill("6");
    await page.getByRole("alert").waitFor({ state: "hidden" });
    await changing(page, () => page.mouse.click(deal.x, deal.y, { delay: 200 }));
    assert.equal(await page.locator("#hand .held").count(), 6);
  },
);

scenario(
  "the dialog shows each field whole, and speaks in its own words",
  DEAL,
  { ...PHONE, failsRequests: true },
  async (page) => {
    await button(page, "New match").click();
    await rulesChecked(page);
    await page.getByText("House rules").click();
    for (const field of await page.locator("dialog .options [name]:visible").all()) {
      await field.focus();
      const overflow = await field.evaluate((control) => {
        const context = Object.assign(document.createElement("canvas").getContext("2d") ?? {}, {
          font: getComputedStyle(control).font,
        });
        const widths = [...control.children].map(
          ({ textContent }) => (context as CanvasRenderingContext2D).measureText(textContent ?? "").width,
        );
        return Math.max(0, ...widths) + 30 - control.clientWidth;
      });
      assert.ok(overflow <= 0 && (await isInSight(field)), `${await field.getAttribute("name")}`);
    }
    await page.locator("[name=threshold]").fill("13");
    await page.getByRole("alert").waitFor();
    assert.ok(await isInSight(page.locator("[name=threshold]")));
    assert.doesNotMatch(
      await page
        .getByRole("alert")
        .filter({ hasText: /cannot be played/ })
        .innerText(),
      /`|threshold|scoring|losers/,
    );
  },
);
