// The dialog that begins a match.

import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { DEAL, followHint, rulesChecked, withoutPauses, yourTurn } from "./player.js";
import { DEVICES, PHONE, button, scenario } from "./scenario.js";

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
      await page.getByLabel("Tiles each").blur();
      const refusal = page.getByRole("alert").filter({ hasText: /cannot be played/ });
      for (const text of [refusal, page.locator("#match-warning"), button(page, "Deal")])
        assert.ok(await isInSight(text), await text.innerText());
    },
  );
}
