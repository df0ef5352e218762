// A link to the game server that can go quiet, as a phone's does in a tunnel: nothing passes, and nothing closes.

import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

export async function startLink(serverUrl: string) {
  const sockets: Socket[] = [];
  let quietUntil = 0;
  const relay = createServer((phone) => {
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    sockets.push(...[phone, server].map((socket) => socket.on("error", () => {})));
    if (Date.now() >= quietUntil) phone.pipe(server).pipe(phone);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `ws://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    /** The connections that are open now, or are opened within `ms`, never pass another byte. */
    goQuiet(ms: number) {
      quietUntil = Date.now() + ms;
      sockets.forEach((socket) => socket.unpipe());
    },
    stop() {
      sockets.forEach((socket) => socket.destroy());
      relay.close();
    },
  };
}
