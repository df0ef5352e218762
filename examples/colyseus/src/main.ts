// Serves every game to real clients, at a pace for people.

import { connect } from "./boneyard.js";
import { gamesAt } from "./games.js";
import { serve } from "./server.js";

const { BONEYARD_URL = "http://127.0.0.1:8080", PORT = "2567", HOST } = process.env;

const usual = { api: connect(BONEYARD_URL), lobbyMs: 10_000, turnMs: 30_000, pauseMs: 1200, reconnectSeconds: 120 };
const games = await gamesAt(BONEYARD_URL);
const rooms = Object.fromEntries(Object.entries(games).map(([name, rules]) => [name, { ...usual, rules }]));
const ranked = { ...usual, rules: { variant: "partnership" }, leaversResign: true } as const;
const { url } = await serve({ ...rooms, ranked }, Number(PORT), HOST);
console.log(`Rooms at ${url}: ${Object.keys(rooms).join(", ")}, ranked`);
