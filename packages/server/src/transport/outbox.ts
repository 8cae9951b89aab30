import type { Writable } from 'node:stream';
import * as ws from 'ws';

/** ws exports its framing, and its types leave that out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const BINARY = { fin: true, opcode: 2 };

const filled: Outbox[] = [];

function flushAll(): void {
  for (const outbox of filled.splice(0)) outbox.flush();
}

/** Gathers what one socket is sent in one turn of the event loop, since a write costs the same whatever it holds. */
export class Outbox {
  readonly #stream: Writable;
  #frames: Buffer[] = [];

  constructor(stream: Writable) {
    this.#stream = stream;
  }

  /** Copies the message, because Colyseus uses its buffer again. */
  add(message: Uint8Array): void {
    const isFirst = this.#frames.push(Buffer.concat(Sender.frame(message, BINARY))) === 1;
    if (isFirst && filled.push(this) === 1) process.nextTick(flushAll);
  }

  flush(): void {
    const frames = this.#frames;
    if (!frames.length) return;
    this.#frames = [];
    if (this.#stream.writable) this.#stream.write(frames.length > 1 ? Buffer.concat(frames) : frames[0]);
  }
}
