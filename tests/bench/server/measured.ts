import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BUILT } from '../../support/served.ts';

/** A server in a process of its own, with the probe in it and a folder for its data. */
async function measured(script, argumentsFor) {
  const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
  const execArgv = [
    '--no-warnings',
    '--import',
    new URL('probe.js', import.meta.url).href,
    ...process.argv.filter((arg) => arg.startsWith('--cpu-prof')),
  ];
  const child = fork(script, argumentsFor(data), { execArgv, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const log = [];
  createInterface(child.stderr).on('line', (line) =>
    line.includes('"level":30') || line.includes('"info"') ? log.push(line) : console.error(line),
  );
  const [printed] = await once(createInterface(child.stdout), 'line');
  return {
    data,
    url: printed.match(/http\S+/)[0],
    logged: () => JSON.parse(log.find((line) => line.includes('listening'))),
    async ask(question = 'usage') {
      child.send(question);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
      rmSync(data, { recursive: true });
    },
  };
}

const PLAIN_ROOM = join(import.meta.dirname, 'plain-room.js');

export const startBare = () => measured(PLAIN_ROOM, () => []);
export const startStoring = () => measured(PLAIN_ROOM, (data) => [data]);

/** The built game, storing to a disk. Its players come from many addresses, as through a proxy. */
export const startGame = (args = []) =>
  measured(BUILT, (data) => ['serve', '--port', '0', '--data', data, '--trust-proxy', 'loopback', ...args]);
