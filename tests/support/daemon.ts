import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** A program on PATH or in one of `folders`. Under CI, one that is missing is a failure and no reason to skip. */
export function findProgram(name, folders = []) {
  const places = [...process.env.PATH.split(delimiter), ...folders];
  const found = places.map((folder) => join(folder, name)).find(existsSync);
  if (!found && process.env.CI) throw new Error(`${name} was not found`);
  return found;
}

const PORTS_A_WORKER = 500;
const firstPort = 20_000 + PORTS_A_WORKER * ((process.env.VITEST_POOL_ID ?? 0) % 24);
let tried = randomInt(PORTS_A_WORKER);

/**
 * A port that stays free while its server starts or restarts. The system could give one of its own choice to any
 * other socket meanwhile, so these lie below that range, and each of the tests' workers has its own.
 */
export async function freePort() {
  const port = firstPort + (tried++ % PORTS_A_WORKER);
  const listener = createServer().listen(port, '127.0.0.1');
  try {
    await once(listener, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(listener.close(), 'close');
  return port;
}

/** A server program with a temporary folder of its own, which can be stopped and started again. */
export class Daemon {
  folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  #child;
  #exited;
  #abort = () => this.#child?.kill(this.quitSignal);

  /** `isReady(output)` is asked until it holds. `quitSignal` ends the program and its children at once. */
  constructor({ command, isReady, quitSignal = 'SIGKILL', options = {} }) {
    Object.assign(this, { command, isReady, quitSignal, options });
    process.on('exit', this.#abort);
  }

  async start() {
    const [program, ...args] = this.command(this.folder);
    const child = spawn(program, args, { cwd: this.folder, ...this.options });
    this.#child = child;
    this.#exited = once(child, 'exit');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    while (!(await this.isReady(output))) {
      if (child.exitCode !== null) throw new Error(`${program} did not start:\n${output}`);
      await sleep(20);
    }
    return this;
  }

  signal(name) {
    this.#child.kill(name);
  }

  /** As a crash does. */
  async stop() {
    this.#abort();
    await this.#exited;
  }

  async close() {
    await this.stop();
    process.off('exit', this.#abort);
    rmSync(this.folder, { recursive: true });
  }
}
