import variant from '@jitl/quickjs-singlefile-mjs-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { MEMORY_LIMIT_MB } from '../../limits.ts';
import { PAGES_PER_MB, snapshot } from '../memory.ts';
import { Context } from './context.ts';

export interface QuickJS {
  /** Where the code under test runs. */
  code: Context;
  /** Where checks of the file's text run, so that the code can never read it. */
  reader: Context;
  /** Undoes all that has happened in both contexts. */
  reset(): void;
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
