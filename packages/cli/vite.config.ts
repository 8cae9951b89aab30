import { defineConfig } from 'vite';

// Everything is bundled, so the published package has no dependencies. All files lie side by
// side in dist/, which paths.ts relies on.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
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
