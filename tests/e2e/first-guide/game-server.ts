// What a game server does: keep the snapshot, refuse a cheat, and play to the end.
// With Boneyard running: npx tsx first-guide/game-server.ts [http://127.0.0.1:8080]

import { answer, connect, type Schemas } from "./client.js";

const api = connect(process.argv[2] ?? "http://127.0.0.1:8080");

const hands: Schemas["Tile"][][] = [[], [], [], []];
for (let left = 6, dealt = 0; left >= 0; left--) {
  for (let right = left; right >= 0; right--) hands[dealt++ % 4]?.push({ left, right });
}
let game: Schemas["GameInput"] = {};

/** Makes a player's move. The hand is the server's own copy, so a tile that it lacks is refused. */
async function play(seat: number, tile: Schemas["Tile"], end?: Schemas["End"]): Promise<void> {
  const { data, error } = await api.POST("/v1/place", { body: { game, hand: hands[seat], tile, end } });
  if (error) return console.log(`Seat ${seat} is refused: ${error.errors?.[0]?.code}, ${error.detail}`);
  [game, hands[seat]] = [data.game, data.hand ?? []];
  console.log(`Seat ${seat} plays ${tile.left}-${tile.right} at (${data.placed.pose.x}, ${data.placed.pose.y})`);
}

await play(1, { left: 6, right: 6 });

for (let seat = 0, passes = 0; passes < 4 && hands.every((hand) => hand.length > 0); seat = (seat + 1) % 4) {
  const { moves } = await answer(api.POST("/v1/moves", { body: { game, hand: hands[seat] ?? [] } }));
  if (moves[0]) await play(seat, moves[0].tile, moves[0].end);
  passes = moves[0] ? 0 : passes + 1;
}
console.log(`The game is over, with ${game.plays?.length} tiles down and ${hands.flat().length} in hands`);
