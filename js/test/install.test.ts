// The tarball works in a project elsewhere.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { startBrowser } from "../../tests/e2e/typescript/harness.js";

const openPage = await startBrowser();
const home = `${import.meta.dirname}/..`;
const project = mkdtempSync(`${tmpdir()}/boneyard-`);
after(() => rmSync(project, { recursive: true }));

const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd: project, encoding: "utf8" });
writeFileSync(`${project}/package.json`, '{"type": "module"}');
run("npm", "install", "--offline", "--silent", run("npm", "pack", "--silent", home).trim());

test("the README's examples pass the type checker, and run in Node", () => {
  const examples = [...readFileSync(`${home}/README.md`, "utf8").matchAll(/```ts\n(.*?)```/gs)];
  const names = examples.map((_, index) => `example${index}.ts`);
  assert.equal(names.length, 2);
  names.forEach((name, index) => writeFileSync(`${project}/${name}`, examples[index]?.[1] ?? ""));
  run(`${home}/node_modules/.bin/tsc`, "--strict", "--module", "nodenext", "--target", "es2022", ...names);
  assert.match(run(process.execPath, "example0.js"), /deal.*play/s);
  assert.match(run(process.execPath, "example1.js"), /type: 'play'.*"bots":{"skill":60}/s);
});

test("it runs in a page and in a Web Worker", async (context) => {
  const program = `import { createBoneyard } from "./node_modules/boneyard/dist/webassembly.js";
    createBoneyard().then((engine) => postMessage(engine.call("/v1/train", { hand: ["1-2", "2-3", "5-6"] }).length));`;
  writeFileSync(`${project}/program.js`, program);
  writeFileSync(`${project}/index.html`, '<!doctype html><link rel="icon" href="data:,">');
  const page = await openPage(context);
  await page
    .context()
    .route("**", (route) => route.fulfill({ path: project + new URL(route.request().url()).pathname }));
  await page.goto("http://localhost/index.html");
  const messageTo = (target: string) => `new Promise((done) => (${target}.onmessage = ({ data }) => done(data)))`;
  assert.equal(await page.evaluate(messageTo('new Worker("program.js", { type: "module" })')), 2);
  assert.equal(await page.evaluate(`import("./program.js").then(() => ${messageTo("window")})`), 2);
});
