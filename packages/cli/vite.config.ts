import { defineConfig, type Plugin } from 'vite';

const ON_DEMAND: Record<string, string> = {
  'node:process': 'export default process;',
  'node:child_process':
    "export default { get spawn() { return process.getBuiltinModule('node:child_process').spawn; } };",
};

/** Importing these two loads all of Node's streams and sockets, which would slow `merge-file` for commander's sake. */
const quickCommander: Plugin = {
  name: 'quick-commander',
  enforce: 'pre',
  resolveId: (id, importer) => (ON_DEMAND[id] && importer?.includes('/commander/') ? `\0${id}` : null),
  load: (id) => (id.startsWith('\0') ? ON_DEMAND[id.slice(1)] : null),
};

// Everything is bundled, so the published package has no dependencies. All files lie side by
// side in dist/, which paths.ts relies on.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [quickCommander],
  ssr: { noExternal: true },
  build: {
    ssr: true,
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
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunk-[name].js' },
    },
  },
});
