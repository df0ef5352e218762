// Every build gives the server's answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../../tests/e2e/typescript/harness.js";
import { builds } from "./builds.js";
import { answerOf, recordExchanges, type Exchange } from "./exchanges.js";
import { runOnHermes } from "./hermes.js";
import type { Call, Outcome } from "./on-hermes.js";

const url = await startServer();
const exchanges = await recordExchanges(url, 10_000);

const HAND = '{"hand": [{"left": 1, "right": 2, "id": "é"}]}';
const padded = (length: number) => '{"hand": []}'.padEnd(length);
/** Its pose is beyond what a whole number holds, on a table where a joint may stretch toward it. */
const FAR_AWAY = JSON.stringify({
  game: { rules: { spinner: true, everyDouble: true }, plays: ["6-6"] },
  tile: "6-3",
  end: "bottom",
  pose: { x: 195, y: 1e16, rotation: 90 },
});
const ODD_REQUESTS: [string, RequestInit][] = [
  ["/v1/train?query#fragment", { body: HAND }],
  ["/v1/train", { body: `\ufeff${HAND}` }],
  ["/v1/train", { body: Buffer.from(`\ufeff${HAND}`, "utf16le") }],
  ["/v1/train", { body: Buffer.from(HAND, "latin1") }],
  ["/v1/train", { body: "" }],
  ["/v1/train", { body: "[".repeat(100_000) }],
  ["/v1/train", { body: `{"hand": [{"left": 1, "right": 2, "data": ${"[".repeat(400)}${"]".repeat(400)}}]}` }],
  ["/v1/train", { body: HAND, headers: { "Content-Type": "text/xml" } }],
  ["/v1/train", { body: HAND, headers: { "Content-Encoding": "gzip" } }],
  ["/v1/train", { method: "GET" }],
  ["/v1/place", { body: FAR_AWAY }],
  ["/v1/trian", { body: HAND }],
  ["/v1/train", { body: padded(2 ** 20) }],
  ["/v1/train", { body: padded(2 ** 20 + 1) }],
];

test("the requests reach every route, and each is both answered and refused", () => {
  const paths = (isAnswered: boolean) =>
    new Set(exchanges.filter(({ answer }) => (answer.status === 200) === isAnswered).map(({ path }) => path));
  assert.deepEqual([paths(true).size, paths(false).size], [13, 13]);
});

for (const [name, { createBoneyard }] of Object.entries(builds)) {
  test(`${name}: odd bodies, headers and routes get the server's answers`, async () => {
    const engine = await createBoneyard();
    for (const [path, init] of ODD_REQUESTS) {
      const ask = async (send: typeof fetch) => answerOf(await send(url + path, { method: "POST", ...init }));
      assert.deepEqual(await ask(engine.fetch), await ask(fetch));
    }
  });

  // The plain build is a translation of the same module, and several times slower.
  const step = name === "plain" ? 4 : 1;
  test(`${name}: one in ${step} of 10,000 requests gets the server's answer`, async () => {
    const engine = await createBoneyard();
    for (const { path, body, answer } of exchanges.filter((_, index) => index % step === 0)) {
      assert.deepEqual(await answerOf(await engine.fetch(url + path, { method: "POST", body })), answer, body);
    }
  });
}

/** `call` takes a value, so it cannot send a body that JavaScript would not write. */
function isCallable({ body }: Exchange): boolean {
  try {
    return JSON.stringify(JSON.parse(body)) === body;
  } catch {
    return false;
  }
}

test("Hermes, which is far slower, gives the server's answers to one request in 19", () => {
  const sample = exchanges.filter((_, index) => index % 19 === 0).filter(isCallable);
  const calls = sample.map(({ path, body }): Call => [path, JSON.parse(body)]);
  const outcomes = runOnHermes<Outcome>(`${import.meta.dirname}/on-hermes.ts`, calls);
  assert.ok(sample.length > 400);
  sample.forEach(({ body, answer: { mediaType, text } }, index) => {
    assert.deepEqual(outcomes[index]?.answer, mediaType === "image/svg+xml" ? text : JSON.parse(text), body);
  });
});
