import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { bundledName, locate, WASM_FILES } from '../syntax/src/grammars.ts';

const grammars: Plugin = {
  name: 'grammars',
  generateBundle() {
    for (const file of Object.values(WASM_FILES))
      this.emitFile({ type: 'asset', fileName: bundledName(file), source: readFileSync(locate(file)) });
  },
};

/** Ships CPython, and the image of its memory from which it starts. An image takes seconds to make, so it is cached. */
const python: Plugin = {
  name: 'python',
  generateBundle() {
    const server = join(import.meta.dirname, '../server');
    const wasm = readFileSync(join(server, 'node_modules/pyodide/pyodide.asm.wasm'));
    const folder = join(server, 'src/grading/runtimes/python/image');
    const hash = createHash('sha256').update(wasm);
    for (const name of readdirSync(folder)) hash.update(readFileSync(join(folder, name)));

    const cache = join(server, 'node_modules/.cache');
    const image = join(cache, `python-${hash.digest('hex')}.gz`);
    if (!existsSync(image)) {
      mkdirSync(cache, { recursive: true });
      execFileSync(process.execPath, [join(folder, 'make.ts'), `${image}.part`], { stdio: 'inherit' });
      renameSync(`${image}.part`, image);
    }
    this.emitFile({ type: 'asset', fileName: 'python/pyodide.asm.wasm', source: wasm });
    this.emitFile({ type: 'asset', fileName: 'python/memory.gz', source: readFileSync(image) });
  },
};

// Everything is bundled, so the published package has no dependencies. All files lie side by
// side in dist/, which paths.ts relies on.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [grammars, python],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node22',
    outDir: '../../dist',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: {
        mergerace: 'src/main.ts',
        'javascript-worker': '../server/src/grading/runtimes/javascript/worker.ts',
        'python-worker': '../server/src/grading/runtimes/python/worker.ts',
        'authoring-worker': '../server/src/authoring/worker.ts',
      },
      // Colyseus asks for these only when it runs on its makers' cloud, and pg only when told to.
      external: [/^@colyseus\/(tools|auth)/, '@pm2/io', 'pg-native'],
      // web-tree-sitter's loader has an eval, for a feature of Emscripten that no grammar uses.
      // Making Python's image is slow by nature.
      checks: { eval: false, bundlerTimings: false },
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunk-[name].js' },
    },
  },
});
