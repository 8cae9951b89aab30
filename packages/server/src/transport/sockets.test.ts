import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { GuardedSocket } from './sockets.ts';

async function connect() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: GuardedSocket });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong: false });
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  socket.start(request.socket);
  return { client, socket };
}

it('sends a message as it was, even if its buffer is used again before the network takes it', async () => {
  const { client, socket } = await connect();
  const reused = Buffer.from([7, 8]);
  socket.send(reused);
  reused.fill(9);
  expect([...(await once(client, 'message'))[0]]).toEqual([7, 8]);
});

it('closes a socket that misses two pings in a row, and takes a pong or a message as a sign of life', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { client, socket } = await connect();
  const stateAfter = (intervals) => vi.advanceTimersByTime(5000 * intervals) && socket.readyState;

  expect(stateAfter(2)).toBe(WebSocket.OPEN);
  client.pong();
  await once(socket, 'pong');
  expect(stateAfter(2)).toBe(WebSocket.OPEN);
  client.send(Uint8Array.of(0));
  await once(socket, 'message');
  expect(stateAfter(3)).toBe(WebSocket.OPEN);
  expect(stateAfter(1)).toBe(WebSocket.CLOSING);
});
