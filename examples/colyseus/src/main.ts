// Serves every game to real clients, at a pace for people.

import { connect } from "./boneyard.js";
import { serve } from "./server.js";

const { BONEYARD_URL = "http://127.0.0.1:8080", PORT = "2567", HOST } = process.env;
const VARIANTS = ["block", "draw", "partnership", "cuban", "all_fives", "mexican_train"] as const;

const usual = { api: connect(BONEYARD_URL), lobbyMs: 10_000, turnMs: 30_000, pauseMs: 1200, reconnectSeconds: 120 };
const rooms = Object.fromEntries(VARIANTS.map((variant) => [variant, { ...usual, rules: { variant } }]));
const { url } = await serve(rooms, Number(PORT), HOST);
console.log(`Rooms at ${url}: ${VARIANTS.join(", ")}`);
