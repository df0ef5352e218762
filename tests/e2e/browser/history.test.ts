// Going from view to view while work is under way.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DEAL, yourTurn } from "./player.js";
import { DESKTOP, PHONE, link, says, scenario, url } from "./scenario.js";

/** Waits until the timers that are due have run. */
const afterTimers = (page: Page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));

scenario("an answer that comes just after Back does not undo it", "/healthz", DESKTOP, async (page) => {
  await page.addInitScript(() => {
    // A busy browser sends `hashchange` long after the address has changed.
    addEventListener("hashchange", (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      setTimeout(() => dispatchEvent(new Event("hashchange")), 100);
    });
    const read = Response.prototype.text;
    Response.prototype.text = async function () {
      const text = await read.call(this);
      if (location.hash !== "#train") return text;
      document.body.dataset.held = "yes";
      return new Promise((resolve) => addEventListener("popstate", () => resolve(text)));
    };
  });
  await page.goto(url + DEAL);
  await yourTurn(page);
  await link(page, "Best train").click();
  await page.locator("body[data-held]").waitFor();
  await page.goBack();
  await afterTimers(page);
  assert.deepEqual([page.url(), await page.locator("#play").isVisible()], [url + DEAL, true]);
});

scenario("a file that is read late leaves another view's address alone", `${DEAL}#inspect`, DESKTOP, async (page) => {
  await says(page, /legal/);
  await page.evaluate(() => {
    const read = FileReader.prototype.readAsText;
    FileReader.prototype.readAsText = function (file) {
      addEventListener("read", () => read.call(this, file));
    };
  });
  await page.locator("#snapshot-file").setInputFiles("../../docs/pictures/trains.json");
  await afterTimers(page);
  await link(page, "Play").click();
  await yourTurn(page);
  await page.evaluate(() => dispatchEvent(new Event("read")));
  await afterTimers(page);
  assert.equal(page.url(), `${url}${DEAL}#play`);
});

scenario("a view opens at its top, also when it is open already", DEAL, PHONE, async (page) => {
  for (const name of ["Best train", "Inspect", "Play", "Play"]) {
    await link(page, name).click();
    await afterTimers(page);
    assert.equal(await page.evaluate(() => scrollY), 0, name);
  }
});

scenario("after Back on a phone, only the view that is shown is marked", DEAL, PHONE, async (page) => {
  await link(page, "Inspect").tap();
  await says(page, /legal/);
  await page.goBack();
  await yourTurn(page);
  const paint = (name: string) => link(page, name).evaluate((tab) => getComputedStyle(tab).backgroundColor);
  assert.equal(await paint("Inspect"), await paint("Best train"));
  assert.notEqual(await paint("Inspect"), await paint("Play"));
});
