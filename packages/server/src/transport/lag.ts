import type { Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import type { Visitor } from '../rooms/visitor.ts';

const MEASURE_EVERY_MS = 30_000;

/** Keeps a visitor's round trip up to date while they play, with the socket's own pings. */
export function measureLag(client: Client, visitor: Visitor): void {
  const socket = client.ref as WebSocket;
  let sentAt = Number.NEGATIVE_INFINITY;
  const ping = (): void => {
    if (performance.now() - sentAt < MEASURE_EVERY_MS) return;
    sentAt = performance.now();
    socket.ping('lag');
  };
  socket.on('message', ping).on('pong', (data: Buffer) => {
    // The transport's own pings are empty.
    if (data.length) visitor.lagMs = Math.round(performance.now() - sentAt);
  });
}
