import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BUILT } from '../../support/served.ts';

/** A server in a process of its own, with the probe in it. */
async function measured(script, args, cleanUp = () => {}) {
  const execArgv = [
    '--no-warnings',
    '--import',
    new URL('probe.js', import.meta.url).href,
    ...process.argv.filter((arg) => arg.startsWith('--cpu-prof')),
  ];
  const child = fork(script, args, { execArgv, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const log = [];
  createInterface(child.stderr).on('line', (line) =>
    line.includes('"level":30') || line.includes('"info"') ? log.push(line) : console.error(line),
  );
  const [printed] = await once(createInterface(child.stdout), 'line');
  return {
    url: printed.match(/http\S+/)[0],
    logged: () => JSON.parse(log.find((line) => line.includes('listening'))),
    async ask(question = 'usage') {
      child.send(question);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
      cleanUp();
    },
  };
}

export const startBare = () => measured(join(import.meta.dirname, 'bare-room.js'), []);

/** The built game, storing to a disk. Its players come from many addresses, as through a proxy. */
export async function startGame(args = []) {
  const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
  const flags = ['--port', '0', '--data', data, '--trust-proxy', 'loopback', ...args];
  return { data, ...(await measured(BUILT, ['serve', ...flags], () => rmSync(data, { recursive: true }))) };
}
