// The Colyseus server, with a kind of room for each name.

import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { roomWith, type Settings } from "./room.js";

/** Port 0 takes any free one. */
export async function serve(rooms: Record<string, Settings>, port: number, host = "127.0.0.1") {
  const http = createServer();
  // A phone can reconnect only once these pings have missed it, which by default takes nine seconds.
  const transport = new WebSocketTransport({ server: http, pingInterval: 1500 });
  const server = new Server({ transport, greet: false });
  for (const [name, settings] of Object.entries(rooms)) server.define(name, roomWith(settings));
  await Promise.race([server.listen(port, host), once(http, "error").then(([error]) => Promise.reject(error))]);
  const address = http.address();
  return {
    url: `ws://${host}:${typeof address === "object" ? address?.port : port}`,
    stop: () => server.gracefullyShutdown(false),
  };
}
