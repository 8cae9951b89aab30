import variant from '@jitl/quickjs-singlefile-mjs-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { MEMORY_LIMIT_MB } from './job.ts';
import { Realm } from './realm.ts';

const PAGES_PER_MB = 16;

// Generous bounds on what is in use between jobs. The gap is the stack, which is then empty.
const STATIC_DATA_END = 256 * 1024;
const HEAP_START = 4864 * 1024;
const HEAP_END = 5888 * 1024;

/** QuickJS, ready for a job. */
export interface Engine {
  /** Where the code under test runs. */
  code: Realm;
  /** Where checks of the file's text run, so that the code can never read it. */
  reader: Realm;
  /** Undoes all that has happened in both realms. */
  reset(): void;
  /** WebAssembly memory never shrinks, so an engine that has grown is not worth keeping. */
  hasGrown(): boolean;
}

/**
 * Building the realms takes several times as long as a job. So they are built once, and each job
 * starts from a copy of the memory as it was then: nothing of one job can reach the next.
 */
export async function startEngine(): Promise<Engine> {
  // QuickJS's own memory limit does not hold, so the WebAssembly memory itself is capped.
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MB,
    maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
  });
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  const [code, reader] = [new Realm(quickjs), new Realm(quickjs)];
  const { byteLength } = wasmMemory.buffer;
  return {
    code,
    reader,
    reset: snapshot(wasmMemory),
    hasGrown: () => wasmMemory.buffer.byteLength > byteLength,
  };
}

/** Gives a function that puts the memory back as it is now. */
function snapshot(memory: WebAssembly.Memory): () => void {
  const bytes = new Uint8Array(memory.buffer);
  const isBlank = (from: number, to?: number): boolean => {
    const part = bytes.subarray(from, to);
    // The first byte is zero, and each equals the next.
    return part[0] === 0 && Buffer.compare(part.subarray(0, -1), part.subarray(1)) === 0;
  };
  if (!isBlank(STATIC_DATA_END, HEAP_START) || !isBlank(HEAP_END))
    throw new Error('This build of QuickJS lays out its memory in an unknown way');

  const staticData = bytes.slice(0, STATIC_DATA_END);
  const heap = bytes.slice(HEAP_START, HEAP_END);
  return () => {
    // Growing the memory replaces its buffer.
    const current = new Uint8Array(memory.buffer);
    current.set(staticData);
    current.set(heap, HEAP_START);
  };
}
