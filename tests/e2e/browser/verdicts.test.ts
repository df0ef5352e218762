// The Inspect view agrees with the service.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { EMPTY, paste } from "./inspector.js";
import { DESKTOP, scenario, url } from "./scenario.js";

type Request = { path: string; body: string };
type Spec = {
  paths: Record<
    string,
    { post?: { requestBody: { content: Record<string, { examples: Record<string, { value: unknown }> }> } } }
  >;
};

const REFUSING = { ...DESKTOP, failsRequests: true };
const read = (file: string): string => readFileSync(`../../${file}`, "utf8");

function inSpec(): Request[] {
  const { paths }: Spec = JSON.parse(read("openapi/openapi.json"));
  return Object.entries(paths).flatMap(([path, { post }]) =>
    Object.values(post?.requestBody.content["application/json"]?.examples ?? {}).map(({ value }) => ({
      path,
      body: JSON.stringify(value),
    })),
  );
}

function inManual(): Request[] {
  const pages = [
    "README.md",
    ...readdirSync("../../docs", { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  return pages
    .flatMap((page) => [...read(page).matchAll(/curl .*?(\/v1\/\S+) -d (?:'([^']*)'|@(docs\/\S+))/g)])
    .map(([, path = "", body, file = ""]) => ({ path, body: body ?? read(file) }));
}

/** Shows a request as a curl command and as bare JSON, and gives the service's own verdict. */
async function assertAgrees(page: Page, { path, body }: Request): Promise<boolean> {
  const response = await fetch(url + path, { method: "POST", body });
  const answer = path === "/v1/render" && response.ok ? {} : await response.json();
  const faults: { code: string; pointer: string }[] = answer.errors ?? answer.violations ?? [];
  for (const typed of [`curl localhost:8080${path} -d '${body}'`, body]) {
    await paste(page, typed);
    const shown = await page.locator("#violation code").allInnerTexts();
    const isLegal = /all legal/.test(await page.getByRole("status").innerText());
    assert.deepEqual(
      [isLegal, shown],
      [faults.length === 0, faults.map(({ code, pointer }) => `${code} at ${pointer}`)],
      typed,
    );
  }
  return faults.length === 0;
}

scenario("on every documented request", EMPTY, REFUSING, async (page) => {
  const [examples, commands] = [inSpec(), inManual()];
  assert.ok(examples.length >= 25 && commands.length >= 5);
  for (const request of [...examples, ...commands]) await assertAgrees(page, request);
});

scenario("on requests that are easy to misjudge", EMPTY, REFUSING, async (page) => {
  const offBoard = { left: 6, right: 6, pose: { x: 9999, y: 0, rotation: 0 } };
  const partial = { rules: { variant: "all_fives" }, game: { rules: { maxPip: 6 }, plays: ["6-3", "3-3"] } };
  for (const [route, request, isLegal] of [
    ["layout", { game: { plays: [offBoard] }, relayout: true }, true],
    ["match/view", { match: partial }, true],
    ["moves", { game: { plays: ["6-6"] }, hand: ["6-6"] }, false],
    ["validate", { game: { plays: ["6-6"] }, tiel: "6-3" }, false],
  ] as const) {
    assert.equal(await assertAgrees(page, { path: `/v1/${route}`, body: JSON.stringify(request) }), isLegal);
  }
});
