import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { InputError } from '@mergerace/shared/input-error';
import { withoutUserSettings } from '../repository/run.ts';

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

/** Reads a repository's objects, one request at a time, through a single git process. */
export class ObjectReader {
  readonly #git: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  readonly #output: AsyncIterator<Buffer>;
  #unread: Buffer = Buffer.alloc(0);
  #errorOutput = '';

  constructor(folder: string) {
    this.#git = spawn('git', ['-C', folder, 'cat-file', '--batch-command'], {
      env: { ...process.env, ...withoutUserSettings() },
    });
    this.#closed = once(this.#git, 'close');
    this.#output = this.#git.stdout[Symbol.asyncIterator]();
    this.#git.stderr.on('data', (data) => {
      this.#errorOutput += data;
    });
    // If git has ended, the next read says why.
    this.#git.stdin.on('error', () => {});
  }

  /** Looks up an id, or a name such as `commit:path`, which must be one line. */
  async find(name: string): Promise<GitObject | undefined> {
    return this.#request('info', name);
  }

  async read({ id, size }: GitObject): Promise<Buffer> {
    await this.#request('contents', id);
    while (this.#unread.length <= size) await this.#receive();
    return this.#takeLine(size);
  }

  async close(): Promise<void> {
    this.#git.stdin.end();
    this.#git.stdout.destroy();
    await this.#closed;
  }

  async #request(command: string, name: string): Promise<GitObject | undefined> {
    this.#git.stdin.write(`${command} ${name}\n`);
    while (!this.#unread.includes('\n')) await this.#receive();
    const header = this.#takeLine(this.#unread.indexOf('\n')).toString();
    const [, id, type = '', size] = /^([\da-f]+) (\w+) (\d+)$/.exec(header) ?? [];
    return id ? { id, type, size: Number(size) } : undefined;
  }

  #takeLine(length: number): Buffer {
    const line = this.#unread.subarray(0, length);
    this.#unread = this.#unread.subarray(length + 1);
    return line;
  }

  async #receive(): Promise<void> {
    const { done, value } = await this.#output.next();
    if (!done) this.#unread = Buffer.concat([this.#unread, value]);
    else {
      await this.#closed;
      throw new InputError(`git: ${this.#errorOutput.trim()}`);
    }
  }
}
