// The tarball starts with no settings under the bundlers and hosts in `platforms/package.json`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { after, test, type TestContext } from "node:test";
import { startBrowser } from "../../tests/e2e/typescript/harness.js";
import { startProgram } from "../../tests/e2e/typescript/program.js";

// None of these tools may call home.
Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: "1",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
});

const project = mkdtempSync(`${tmpdir()}/boneyard-`);
after(() => rmSync(project, { recursive: true, maxRetries: 5 }));
const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd: project, encoding: "utf8" });
const start = (context: TestContext, ...words: string[]) => startProgram(words, project, (stop) => context.after(stop));
function write(path: string, text: string) {
  mkdirSync(dirname(`${project}/${path}`), { recursive: true });
  writeFileSync(`${project}/${path}`, text);
}

cpSync(`${import.meta.dirname}/platforms`, project, {
  recursive: true,
  filter: (path) => !path.endsWith("node_modules"),
});
run("npm", "install", "--silent", run("npm", "pack", "--silent", `${import.meta.dirname}/..`).trim());
write(
  "deal.js",
  `import { createBoneyard } from "boneyard";
  export async function deal() {
    const { secret } = (await createBoneyard()).call("/v1/match/deal", { match: { rules: { variant: "block" } } });
    return secret.hands[0].length + " tiles";
  }`,
);
const DEALT = "7 tiles";
const openPage = await startBrowser();

for (const vite of ["vite6", "vite7"]) {
  test(`it starts in the dev server of ${vite}`, async (context) => {
    write(
      "index.html",
      '<link rel="icon" href="data:,"><script type="module">import { deal } from "./deal.js"; document.title = await deal();</script>',
    );
    // The page is opened first so that it closes first. Otherwise it would log that the server has gone.
    const page = await openPage(context);
    const url = await start(context, "node", `node_modules/${vite}/bin/vite.js`, "--force", "--host", "127.0.0.1");
    await page.goto(url);
    await page.waitForFunction("document.title");
    assert.equal(await page.title(), DEALT);
  });
}

test("it starts in an esbuild bundle for Node, as a module or as CommonJS", () => {
  write("script.js", 'import { deal } from "./deal.js"; deal().then(console.log);');
  for (const [format, file] of Object.entries({ esm: "out/script.mjs", cjs: "out/script.cjs" })) {
    run(
      "npx",
      "esbuild",
      "script.js",
      "--bundle",
      "--platform=node",
      `--format=${format}`,
      `--outfile=${file}`,
      "--log-level=error",
    );
    assert.equal(run("node", file).trim(), DEALT);
  }
});

test("it starts in a Next.js route that webpack has built", async (context) => {
  write(
    "app/route.js",
    `import { deal } from "../deal.js";
    export const dynamic = "force-dynamic";
    export const GET = async () => new Response(await deal());`,
  );
  run("npx", "next", "build", "--webpack");
  const url = await start(context, "npx", "next", "start", "--hostname", "127.0.0.1");
  assert.equal(await (await fetch(url)).text(), DEALT);
});

test("it starts on Cloudflare's workerd, which compiles no WebAssembly from bytes", async (context) => {
  write(
    "worker.js",
    'import { deal } from "./deal.js"; export default { fetch: async () => new Response(await deal()) };',
  );
  const url = await start(
    context,
    "npx",
    "wrangler",
    "dev",
    "worker.js",
    "--compatibility-date",
    "2026-12-01",
    "--ip",
    "127.0.0.1",
  );
  assert.equal(await (await fetch(url)).text(), DEALT);
});
