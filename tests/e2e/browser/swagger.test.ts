// Swagger UI.

import assert from "node:assert/strict";
import { DESKTOP, DEVICES, link, says, scenario } from "./scenario.js";

scenario("Try it out succeeds on every operation", "/swagger-ui", DESKTOP, async (page) => {
  await page.locator(".opblock").first().waitFor();
  const operations = await page.locator(".opblock").all();
  assert.equal(operations.length, 15);
  for (const operation of operations) {
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Try it out" }).click();
    await operation.getByRole("button", { name: "Execute" }).click();
    assert.equal(await operation.locator(".live-responses-table .response .response-col_status").innerText(), "200");
    // Each open operation makes every later step slower.
    await operation.locator(".opblock-summary-control").click();
  }
  assert.equal(await page.title(), "Boneyard API");
  await link(page, "Playground").click();
  await says(page, /Round 1|played/);
});

for (const [name, device] of DEVICES) {
  scenario(`a named example is drawn as a picture on a ${name}`, "/swagger-ui/#/Table/render", device, async (page) => {
    const operation = page.locator(".opblock.is-open");
    await operation.locator(".opblock-section-request-body .examples-select select").selectOption("Mexican Train");
    await operation.getByRole("button", { name: "Try it out" }).click();
    await operation.getByRole("button", { name: "Execute" }).click();
    const picture = operation.locator(".live-responses-table img");
    await picture.scrollIntoViewIfNeeded();
    assert.ok(
      await picture.evaluate(async (image: HTMLImageElement) => (await image.decode(), image.src.includes("hub"))),
    );
    const box = await picture.boundingBox();
    assert.ok(box && box.width > 300 && box.x + box.width <= device.viewport.width);
    assert.equal(await operation.locator("img.picture").count(), 2);
  });
}
