import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from './daemon.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const BUILT = join(ROOT, 'dist/mergerace.js');

/** Runs the built command to its end. */
export function mergerace(args, options = {}) {
  return spawnSync(process.execPath, [BUILT, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 120_000,
    ...options,
  });
}

/** Starts `mergerace serve` in a process of its own, on a free loopback port. */
export async function serve(args = [], { command = BUILT, ...options } = {}) {
  const data = args.includes('--data') || options.cwd ? undefined : mkdtempSync(join(tmpdir(), 'mergerace-'));
  const defaults = ['--port', `${await freePort()}`, ...(data ? ['--data', data] : [])];
  const child = spawn(process.execPath, [command, 'serve', ...defaults, ...args], options);
  let log = '';
  let output = '';
  child.stdout.on('data', (data) => {
    output += data;
  });
  child.stderr.on('data', (data) => {
    log += data;
  });
  const exited = once(child, 'exit').finally(() => data && rmSync(data, { recursive: true }));
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error(`The server did not start:\n${log}`))),
  ]);
  return {
    url: line.match(/http\S+/)[0],
    pid: child.pid,
    log: () => log,
    output: () => output,
    stop: (signal = 'SIGTERM') => child.kill(signal) && exited,
  };
}
