import variant from '@jitl/quickjs-singlefile-mjs-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { MEMORY_LIMIT_MB } from '../../limits.ts';
import { Context } from './context.ts';

const PAGE_BYTES = 64 * 1024;
const PAGES_PER_MB = 16;

export interface QuickJS {
  /** Where the code under test runs. */
  code: Context;
  /** Where checks of the file's text run, so that the code can never read it. */
  reader: Context;
  /** Undoes all that has happened in both contexts. */
  reset(): void;
  /** WebAssembly memory never shrinks, so an instance that has grown is not worth keeping. */
  hasGrown(): boolean;
}

/** Building a context and freezing its built-ins takes several times as long as a job, so it is done once. */
export async function startQuickJS(): Promise<QuickJS> {
  // QuickJS's own memory limit does not hold, so the WebAssembly memory itself is capped.
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MB,
    maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
  });
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  const [code, reader] = [new Context(quickjs), new Context(quickjs)];
  const { byteLength } = wasmMemory.buffer;
  return {
    code,
    reader,
    reset: snapshot(wasmMemory),
    hasGrown: () => wasmMemory.buffer.byteLength > byteLength,
  };
}

/** Gives a function that puts the whole memory back as it is now. It must not have grown in between. */
function snapshot({ buffer }: WebAssembly.Memory): () => void {
  const blank = Buffer.alloc(PAGE_BYTES);
  const pages = Array.from({ length: buffer.byteLength / PAGE_BYTES }, (_, index) => {
    const page = Buffer.from(buffer, index * PAGE_BYTES, PAGE_BYTES);
    return { page, saved: page.equals(blank) ? blank : Buffer.from(page) };
  });
  return () => {
    // Most pages are never used, and take no real memory as long as nothing writes to them.
    for (const { page, saved } of pages) if (!page.equals(saved)) page.set(saved);
  };
}
