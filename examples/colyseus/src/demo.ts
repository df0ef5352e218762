// Plays a match of partnership dominoes with three scripted players and a bot, and tells what happens.

import { connect } from "./boneyard.js";
import { startBoneyard } from "./local-boneyard.js";
import { Phone } from "./phone.js";
import type { View } from "./protocol.js";
import { loseSignal, takeTurn } from "./script.js";
import { serve } from "./server.js";

const boneyard = await startBoneyard();
const pace = { lobbyMs: 500, turnMs: 1000, pauseMs: 50, reconnectSeconds: 10 };
const server = await serve({ demo: { api: connect(boneyard.url), rules: { variant: "partnership" }, ...pace } }, 0);

/** A player who does something else in its first turn, and plays properly from then on. */
function distractedOnce(news: string, distraction: (phone: Phone) => unknown) {
  let isDone = false;
  return (view: View, phone: Phone) => {
    if (isDone || view.choices.length === 0) return takeTurn(view, phone);
    isDone = true;
    console.log(`Seat ${view.seat} ${news}.`);
    distraction(phone);
  };
}

let lastTold = "";

function tell({ match: { round, result, scores, winners }, table }: View) {
  const [play, moment] = [table.game.plays.at(-1), `${round} ${table.game.plays.length}`];
  if (!play || moment === lastTold) return;
  lastTold = moment;
  const { x, y } = play.pose;
  console.log(
    `Seat ${play.seat} plays ${play.left}-${play.right}, at (${x.toFixed()}, ${y.toFixed()}) on seat 0's screen.`,
  );
  if (result) console.log(`Round ${round} is over. The score is ${scores.join(" to ")}.\n`);
  if (winners) console.log(`The ${winners.includes(0) ? "even" : "odd"} seats win the match.`);
}

const turnsPhone = distractedOnce("turns its phone", (phone) => phone.resize({ width: 844, height: 340 }));
await Phone.join(
  server.url,
  "demo",
  { width: 390, height: 600 },
  {
    onView(view, phone) {
      tell(view);
      if (view.match.winners) void server.stop().then(boneyard.stop);
      else turnsPhone(view, phone);
    },
  },
);
await Phone.join(
  server.url,
  "demo",
  { width: 1024, height: 768 },
  {
    onView: distractedOnce("lets its time run out, so the server plays for it", () => {}),
  },
);
await Phone.join(
  server.url,
  "demo",
  { width: 1920, height: 1080 },
  {
    onView: distractedOnce("loses its signal, and reconnects", (phone) => loseSignal(phone, 200)),
  },
);
console.log("Three players have joined. A bot takes seat 3.");
