// Prints the median times of a turn's requests, in partnership rounds: on the server, in Node and on Hermes.

import { createBoneyard, type components } from "boneyard";
import { spawnServer } from "../../tests/e2e/typescript/server.js";
import { runOnHermes } from "../test/hermes.js";
import type { Call, Outcome } from "../test/on-hermes.js";

const [ROUNDS, REPEATS, EFFORTS] = [3, 10, [5, 10, 25]];
const engine = await createBoneyard();

function requestsByRow(): Map<string, Call[]> {
  const rows = new Map<string, Call[]>();
  const add = (row: string, ...call: Call) => rows.set(row, [...(rows.get(row) ?? []), call]);
  for (let seed = 0; seed < ROUNDS; seed++) {
    let state = engine.call("/v1/match/deal", { match: { rules: { variant: "partnership" } }, seed });
    let previous: components["schemas"]["Game"] | undefined;
    while (state.match.turn) {
      const [{ match, secret, actions }, seat] = [state, state.match.turn.seat];
      const hand = secret.hands[seat] ?? [];
      const [view, act] = [
        { match, board: { viewer: 0 }, seat, hand, previous },
        { match, secret, seat, action: actions[0] },
      ];
      add("`act`", "/v1/match/act", act);
      add("`view` with `previous` and a hand", "/v1/match/view", view);
      if (actions.length > 1) {
        EFFORTS.forEach((effort) => add(`\`hint\` at effort ${effort}`, "/v1/match/hint", { match, hand, effort }));
      }
      previous = engine.call("/v1/match/view", view).table.game;
      state = engine.call("/v1/match/act", act);
    }
  }
  return rows;
}

const median = (figures: number[]) => figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? NaN;
const fastest = async (time: () => number | Promise<number>) => {
  const times = [];
  while (times.length < REPEATS) times.push(await time());
  return Math.min(...times);
};

function inNode([path, request]: Call): number {
  const start = performance.now();
  engine.call(path as never, request as never);
  return performance.now() - start;
}

const { url, stop } = await spawnServer();

/** By the server's own clock, which leaves the network out. */
async function onServer([path, request]: Call): Promise<number> {
  const spent = async () => {
    const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
    return Number(lines.find((line) => line.includes("seconds_sum") && line.includes(path))?.split(" ")[1] ?? 0);
  };
  const before = await spent();
  await (await fetch(url + path, { method: "POST", body: JSON.stringify(request) })).text();
  return 1000 * ((await spent()) - before);
}

console.log("| Request | Server | Node | Ratio | Hermes |\n|---|---|---|---|---|");
const rows = requestsByRow();
const outcomes = runOnHermes<Outcome>("test/on-hermes.ts", [...rows.values()].flat());
for (const [row, calls] of rows) {
  const [native, node]: [number[], number[]] = [[], []];
  for (const call of calls) native.push(await fastest(() => onServer(call)));
  for (const call of calls) node.push(await fastest(() => inNode(call)));
  const hermes = median(outcomes.splice(0, calls.length).map(({ milliseconds }) => milliseconds));
  const cells = [native, node].map((times) => `${median(times).toPrecision(2)} ms`);
  console.log(`| ${row} | ${cells.join(" | ")} | ${(median(node) / median(native)).toFixed(1)} | ${hermes} ms |`);
}
stop();
