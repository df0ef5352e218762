// Plays a match in which a double always opens, with three scripted players and a bot, and tells what happens.

import { connect, type Schemas } from "./boneyard.js";
import { DOUBLE_OPENS } from "./games.js";
import { startBoneyard } from "./local-boneyard.js";
import { Phone } from "./phone.js";
import type { View } from "./protocol.js";
import { takeTurn } from "./script.js";
import { serve } from "./server.js";

const boneyard = await startBoneyard();
const pace = { players: 3, lobbyMs: 600_000, turnMs: 1000, pauseMs: 50, reconnectSeconds: 60 };
const server = await serve({ demo: { api: connect(boneyard.url), rules: DOUBLE_OPENS, ...pace } }, 0);

function tell({ type, round, seat, tile, side, points }: Schemas["Event"], { match }: View) {
  if (type === "deal") console.log(`\nRound ${round} is dealt. The score is ${match.scores.join(" to ")}.`);
  if (tile) console.log(`Seat ${seat} plays ${tile.left}-${tile.right}.`);
  if (type === "draw" || type === "pass") console.log(`Seat ${seat} ${type === "draw" ? "draws" : "passes"}.`);
  if (type === "score") console.log(`Side ${side} scores ${points}.`);
  if (type === "match_over") console.log(`Side ${match.winners} wins the match.`);
}

/** What each player does in its first turn, in place of a move. */
const distractions = Object.entries<(phone: Phone) => unknown>({
  "turns its phone": (phone) => phone.room.send("screen", { width: 844, height: 340 }),
  "lets its time run out, so the server plays for it": () => {},
  "loses its signal, and reconnects": (phone) => phone.room.connection.close(),
});
let playing = distractions.length;
for (const [news, distract] of distractions) {
  let isDistracted = true;
  const onView = (view: View, phone: Phone) => {
    if (view.seat === 0) view.events.forEach((event) => tell(event, view));
    if (view.match.winners) return void leave(phone);
    if (!isDistracted || view.choices.length === 0) return takeTurn(view, phone);
    isDistracted = false;
    console.log(`Seat ${view.seat} ${news}.`);
    distract(phone);
  };
  await Phone.join(server.url, { game: "demo" }, { width: 390, height: 600 }, { onView });
}

/** The last player to leave stops both servers. */
async function leave(phone: Phone) {
  phone.leave();
  if (--playing > 0) return;
  await server.stop();
  boneyard.stop();
}
