// The package as a program uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { createBoneyard, type paths } from "boneyard";
import createClient from "openapi-fetch";
import { instantiate } from "../src/generated/translated.js";
import { connect, type Exports } from "../src/instance.js";
import { builds } from "./builds.js";

const DEAL = { match: { rules: { variant: "block" } }, seed: 1 } as const;
const built = (name: string) => readFileSync(new URL(`../dist/${name}`, import.meta.url));

for (const [name, build] of Object.entries(builds)) {
  test(`${name}: it exports only what is promised`, () => {
    assert.deepEqual(Object.keys(build), ["BoneyardError", "choiceForDrop", "createBoneyard", "createLocalMatch"]);
  });

  test(`${name}: a refusal is thrown with its problem, and the next call works`, async () => {
    const engine = await build.createBoneyard();
    assert.throws(
      () => engine.call("/v1/train", { hand: [{ left: 19, right: 1 }] }),
      (error) => error instanceof build.BoneyardError && error.problem.errors?.[0]?.pointer === "/hand/0/left",
    );
    assert.equal(engine.call("/v1/match/deal", DEAL).secret.hands[0]?.length, 7);
    assert.match(engine.call("/v1/render", { game: {} }), /<svg/);
  });

  test(`${name}: a tile may be written in any notation, also for the type checker`, async () => {
    const engine = await build.createBoneyard();
    const request = { game: { plays: ["6-6", { left: 6, right: 1, end: "top" }] }, hand: ["6-3"] } as const;
    assert.equal(engine.call("/v1/place", { ...request, tile: [6, 3] }).placed.end, "bottom");
    // @ts-expect-error A number is no tile.
    assert.throws(() => engine.call("/v1/place", { ...request, tile: 63 }), build.BoneyardError);
  });

  test(`${name}: a deal draws its seed, if the platform has a safe source`, async (context) => {
    const engine = await build.createBoneyard();
    const drawn = () => engine.call("/v1/match/deal", { match: DEAL.match }).secret.seed;
    assert.match(String(drawn()), /^[0-9a-f]{32}$/);
    assert.notEqual(drawn(), drawn());
    context.mock.getter(globalThis, "crypto", () => undefined);
    assert.throws(
      drawn,
      (error) => error instanceof build.BoneyardError && error.problem.errors?.[0]?.code === "missing",
    );
  });
}

test("a client for the service runs on it, whatever its base URL", async () => {
  const engine = await createBoneyard();
  const api = createClient<paths>({ baseUrl: "https://example.com/v1/dominoes", fetch: engine.fetch });
  assert.deepEqual((await api.POST("/v1/match/deal", { body: DEAL })).data, engine.call("/v1/match/deal", DEAL));
  await assert.rejects(api.POST("/v1/match/deal", { body: DEAL, signal: AbortSignal.abort() }), { name: "AbortError" });
});

const module = new WebAssembly.Module(gunzipSync(built("../src/generated/boneyard.wasm.gz")));
const instantiators = {
  webAssembly: () => new WebAssembly.Instance(module).exports as unknown as Exports,
  plain: () => instantiate({}),
};

/** Sends bodies to `deal`, on instances that the test makes, and gives the status. */
function dealer(instantiate: () => Exports) {
  const send = connect({
    instantiate,
    toUtf8: (text) => Buffer.from(text),
    fromUtf8: (bytes) => Buffer.from(bytes).toString(),
  });
  return (body: string) => send(["POST", "/v1/match/deal", "", ""], Buffer.from(body)).status;
}

for (const [name, makeInstance] of Object.entries(instantiators)) {
  // Both run the same allocator, and the plain build is several times slower.
  const many = name === "plain" ? 10_000 : 100_000;
  test(`${name}: memory stays level over ${many} calls, good and bad, and after a huge body`, () => {
    const instance = makeInstance();
    const deal = dealer(() => instance);
    const memoryAfter = (calls: number) => {
      for (let seed = 0; seed < calls; seed++) {
        const [request, status] = seed % 4 ? [{ ...DEAL, seed }, 200] : [{ seed }, 422];
        assert.equal(deal(JSON.stringify(request)), status);
      }
      return instance.memory.buffer.byteLength;
    };
    assert.equal(memoryAfter(100), memoryAfter(many));
    assert.equal(deal(" ".repeat(50e6)), 413);
    assert.ok(memoryAfter(0) < 3e6);
  });
}

test("a call that breaks off is followed by a new instance", () => {
  const broken: Exports[] = [{ ...instantiators.webAssembly(), respond: () => assert.fail("trap") }];
  const deal = dealer(() => broken.pop() ?? instantiators.webAssembly());
  assert.throws(() => deal(JSON.stringify(DEAL)), /trap/);
  assert.equal(deal(JSON.stringify(DEAL)), 200);
});

test("the builds are small", () => {
  assert.ok(gzipSync(built("webassembly.js")).length < 600e3);
  assert.ok(built("plain.js").length < 2.8e6);
});
