import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback relay to a server, which keeps every byte that the server sends and can make the line fail. */
export async function tapConnections(url) {
  const chunks = [];
  const sockets = new Set();
  let isSilent = false;
  const relay = createServer((client) => {
    if (isSilent) return void client.destroy();
    const server = connect(new URL(url).port, '127.0.0.1');
    server.on('data', (chunk) => chunks.push(chunk));
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from.on('data', (chunk) => isSilent || to.write(chunk)).on('close', () => isSilent || to.end());
      sockets.add(from.on('error', () => {}));
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    received: () => Buffer.concat(chunks).toString(),
    cut,
    /** Open connections lose all that is sent, with no sign of it. New ones are refused. */
    silence() {
      isSilent = true;
    },
    restore() {
      cut();
      isSilent = false;
    },
    close: () => relay.close() && cut(),
  };
}
