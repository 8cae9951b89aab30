import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createGunzip } from 'node:zlib';
import { PATHS } from '../../../paths.ts';

/** What every Python thread starts from. The threads share it, and none writes to it. */
export interface Image {
  module: WebAssembly.Module;
  memory: SharedArrayBuffer;
}

let loaded: WeakRef<Promise<Image>> | undefined;

/** It is read once, for as long as any caller keeps the promise. */
export function loadImage(): Promise<Image> {
  const known = loaded?.deref();
  if (known) return known;
  const image = read();
  loaded = new WeakRef(image);
  image.catch(() => {
    loaded = undefined;
  });
  return image;
}

async function read(): Promise<Image> {
  const [module, memory] = await Promise.all([
    readFile(join(PATHS.python, 'pyodide.asm.wasm')).then((bytes) => WebAssembly.compile(bytes)),
    readFile(join(PATHS.python, 'memory.gz')).then(unpack),
  ]);
  return { module, memory };
}

async function unpack(packed: Buffer): Promise<SharedArrayBuffer> {
  // A gzip file ends with the size of its content.
  const memory = new Uint8Array(new SharedArrayBuffer(packed.readUInt32LE(packed.length - 4)));
  let at = 0;
  for await (const part of createGunzip({ chunkSize: 1024 * 1024 }).end(packed)) {
    memory.set(part, at);
    at += part.length;
  }
  return memory.buffer;
}
