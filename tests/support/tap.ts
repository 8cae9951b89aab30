import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback relay to a server, which keeps every byte that the server sends and can cut the line. */
export async function tapConnections(url) {
  const chunks = [];
  const sockets = new Set();
  const relay = createServer((client) => {
    const server = connect(new URL(url).port, '127.0.0.1');
    server.on('data', (chunk) => chunks.push(chunk));
    client.pipe(server).pipe(client);
    for (const socket of [client, server]) sockets.add(socket.on('error', () => {}));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    received: () => Buffer.concat(chunks).toString(),
    cut,
    close: () => relay.close() && cut(),
  };
}
