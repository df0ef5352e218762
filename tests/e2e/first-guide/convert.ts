// Makes games out of lines of tiles.

import type { Schemas } from "./client.js";

export function gameFromLine(line: Schemas["Tile"][], opening = Math.floor(line.length / 2)): Schemas["GameInput"] {
  const outward = line.map((tile, index) => ({
    play: { ...tile, end: index < opening ? ("top" as const) : ("bottom" as const) },
    distance: Math.abs(index - opening),
  }));
  const plays = outward.sort((a, b) => a.distance - b.distance).map(({ play }) => play);
  const maxPip = Math.max(6, ...line.flatMap(({ left, right }) => [left, right]));
  return { rules: { maxPip, opening: "any" }, plays };
}

export function withTrain(game: Schemas["GameInput"], best: Schemas["TrainAnswer"]): Schemas["GameInput"] {
  const train = best.train.map((tile) => ({ ...tile, end: best.end ?? ("bottom" as const) }));
  return { ...game, plays: [...(game.plays ?? []), ...train] };
}
