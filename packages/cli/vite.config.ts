import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { bundledName, locate, WASM_FILES } from '../syntax/src/grammars.ts';

const grammars: Plugin = {
  name: 'grammars',
  generateBundle() {
    for (const file of Object.values(WASM_FILES))
      this.emitFile({ type: 'asset', fileName: bundledName(file), source: readFileSync(locate(file)) });
  },
};

// Everything is bundled, so the published package has no dependencies. All files lie side by
// side in dist/, which paths.ts relies on.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [grammars],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node22',
    outDir: '../../dist',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        mergerace: 'src/main.ts',
        'grading-worker': '../server/src/grading/runtimes/javascript/worker.ts',
      },
      // Colyseus asks for these only when it runs on its makers' cloud, and pg only when told to.
      external: [/^@colyseus\/(tools|auth)/, '@pm2/io', 'pg-native'],
      // web-tree-sitter's loader has an eval, for a feature of Emscripten that no grammar uses.
      checks: { eval: false },
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunk-[name].js' },
    },
  },
});
