// Varied requests, good and bad, each with what the server answered.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import type { components } from "boneyard";
import { VARIANTS } from "../../tests/e2e/typescript/games.js";

type Schemas = components["schemas"];
export type Answer = { status: number; mediaType: string | null; text: string };
export type Exchange = { path: string; body: string; answer: Answer };

const BOARDS = [
  {},
  { width: 1280, height: 800 },
  { width: 844.5, height: 340, turning: "at_edge" },
  { width: 390, height: 660, keepOut: [{ x: 160, y: 0, width: 70, height: 70 }] },
];
/** Each takes the place of one value in a good request. Some are too large only on 32 bits. */
const WRONG_VALUES = ["-1", "19", "0.1", "4294967296", "9007199254740993", "1e400", "null", '"ñ🁣"', "[]", "{", '"6-6"'];

export async function answerOf(response: Response): Promise<Answer> {
  return { status: response.status, mediaType: response.headers.get("Content-Type"), text: await response.text() };
}

function* storedCases(): Generator<{ route: string; request: object }> {
  const data = `${import.meta.dirname}/../../tests/data`;
  for (const file of readdirSync(data).filter((name) => name.endsWith("-cases.jsonl"))) {
    const lines = readFileSync(`${data}/${file}`, "utf8").trim().split("\n");
    yield* lines.map((line) => JSON.parse(line)).filter(({ route, request }) => route && request);
  }
}

function spoilt(body: string, seed: number): string {
  const values = [...body.matchAll(/(?<=:)(-?[\d.]+|"[^"]*")/g)];
  const value = values[(seed * 7919) % values.length];
  if (!value) return body.slice(1);
  return (
    body.slice(0, value.index) + WRONG_VALUES[seed % WRONG_VALUES.length] + body.slice(value.index + value[0].length)
  );
}

/** At least so many exchanges with the server at `url`. They are the same on every run. */
export async function recordExchanges(url: string, fewest: number): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];

  async function record(path: string, body: string): Promise<string> {
    const answer = await answerOf(await fetch(url + path, { method: "POST", body }));
    exchanges.push({ path, body, answer });
    return answer.text;
  }

  async function ask(route: string, request: object): Promise<string> {
    const [path, body] = [`/v1/${route}`, JSON.stringify(request)];
    const wrong = exchanges.length % 3 === 0 && spoilt(body, exchanges.length / 3);
    // A deal that has lost its seed is the one request whose answers differ.
    if (wrong && !(route === "match/deal" && wrong.includes('"seed":null'))) await record(path, wrong);
    return record(path, body);
  }

  async function answered<Name extends keyof Schemas>(route: string, request: object): Promise<Schemas[Name]> {
    const text = await ask(route, request);
    assert.equal(exchanges.at(-1)?.answer.status, 200, text);
    return JSON.parse(text);
  }

  async function playRound(seed: number) {
    const start = { rules: { variant: VARIANTS[seed % VARIANTS.length] as Schemas["Variant"] } };
    const board = BOARDS[Math.floor(seed / VARIANTS.length) % BOARDS.length];
    const set = [{ left: 6, right: 5, id: "é🁣", data: { note: "<&>\u2028" } }];
    const log: object[] = [{ type: "deal", seed }];
    let state = await answered<"MatchAnswer">("match/deal", { match: start, seed, set });
    let game: Schemas["Game"] | undefined;
    for (let step = 0; state.match.turn; step++) {
      const { match, secret } = state;
      const seat = state.match.turn.seat;
      const hand = secret.hands[seat];
      const screen = { board: { ...board, viewer: 0 }, seat, hand, previous: game };
      game = (await answered<"ViewAnswer">("match/view", { match, ...screen })).table.game;
      const strength = [{ skill: (seed * 37 + step) % 100 }, { level: "medium" }, { level: "strong" }][step % 3];
      const effort = step === 2 ? 100 : 1 + (step % 4);
      const { action } = await answered<"HintAnswer">("match/hint", { match, hand, ...strength, effort, seed });
      const move = { tile: action.tile, end: action.end };
      const play = { game, ...move };
      const others = { train: { hand }, moves: { game, hand }, place: play, validate: play };
      const questions = Object.entries({ ...others, layout: { game }, render: { game } });
      for (const [route, request] of questions.filter((_, index) => index % 3 === step % 3)) await ask(route, request);
      log.push({ type: action.type, ...move });
      state = await answered<"MatchAnswer">("match/act", { match, secret, seat, action });
    }
    await answered("match/rules", start);
    await answered("match/view", { match: state.match, board });
    await answered("match/replay", { match: start, log });
    await answered("match/review", { match: start, log, seat: 1, effort: 3, seed });
  }

  for (const { route, request } of storedCases()) await ask(route, request);
  for (let seed = 0; exchanges.length < fewest; seed++) await playRound(seed);
  return exchanges;
}
