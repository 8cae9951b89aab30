import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { GuardedSocket } from './sockets.ts';

it('sends a message as it was, even if its buffer is used again before the network takes it', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: GuardedSocket });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const received = once(client, 'message');
  const [socket, request] = await once(server, 'connection');

  const reused = Buffer.from([7, 8]);
  request.socket.cork();
  socket.send(reused);
  reused.fill(9);
  request.socket.uncork();
  expect([...(await received)[0]]).toEqual([7, 8]);
});
