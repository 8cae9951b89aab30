import { expect, it } from 'vitest';
import { loadImage } from './load.ts';
import { System } from './system.ts';

it('knows the private names of this build of Pyodide, and refuses a build without them', async () => {
  const { module, memory } = await loadImage();
  expect(() => new System().instantiate(module, memory.byteLength)).not.toThrow();
  const empty = new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  expect(() => new System().instantiate(empty, 0)).toThrow('_PyEM_TrampolineCall_JS');
});
