// For each request, prints the answer or the problem, and the milliseconds that it took.

import { BoneyardError, createBoneyard, type Boneyard } from "boneyard";

export type Call = [path: string, request: unknown];
export type Outcome = { answer: unknown; milliseconds: number };

declare const INPUT: Call[];
declare function print(line: string): void;

function answer(engine: Boneyard, [path, request]: Call): unknown {
  try {
    return engine.call(path as never, request as never);
  } catch (error) {
    return error instanceof BoneyardError ? error.problem : String(error);
  }
}

createBoneyard().then((engine) => {
  for (const call of INPUT) {
    const start = Date.now();
    const outcome: Outcome = { answer: answer(engine, call), milliseconds: Date.now() - start };
    print(JSON.stringify(outcome));
  }
});
