import type { RequestListener } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { counters } from '../counters.ts';
import type { OpenRooms } from './open-rooms.ts';

const COUNTERS = [
  ['messages', 'messages', 'Messages from clients'],
  ['commits', 'commits', 'Commits of events'],
  ['commitSeconds', 'commit_seconds', 'Time spent on commits of events'],
  ['failedCommits', 'failed_commits', 'Commits of events that failed'],
  ['takeovers', 'takeovers', 'Rooms taken over from a process that died'],
  ['cutSockets', 'cut_sockets', 'Sockets closed for a flood, a bad frame or not reading'],
] as const;

/** Answers `GET /metrics` for Prometheus. Everything is read when it asks, so play pays nothing for it. */
export function metrics(rooms: OpenRooms, obstacles: () => Promise<string[]>): RequestListener {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name: `mergerace_${name}`,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  const counter = (
    name: string,
    help: string,
    add: (to: Counter) => void,
    labelNames: string[] = [],
  ): Counter =>
    new Counter({
      name: `mergerace_${name}_total`,
      help,
      labelNames,
      registers,
      collect() {
        this.reset();
        add(this);
      },
    });

  gauge('rooms', 'Rooms open in this process', () => rooms.size);
  gauge('connections', 'Sockets in rooms, with those on their way', () => rooms.connections);
  gauge('ready', '1 while /readyz answers 200', async () => Number(!(await obstacles()).length));
  for (const [key, name, help] of COUNTERS) counter(name, help, (to) => to.inc(counters[key]));
  const addRefusals = (to: Counter): void => {
    for (const [code, count] of Object.entries(counters.refusals)) to.inc({ code }, count);
  };
  counter('refusals', 'Messages and requests refused', addRefusals, ['code']);

  return async (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') response.writeHead(404).end();
    else response.setHeader('content-type', registry.contentType).end(await registry.metrics());
  };
}
