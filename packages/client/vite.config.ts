import { defineConfig } from 'vite';

const server = `http://127.0.0.1:${process.env.MERGERACE_PORT ?? 2567}`;

export default defineConfig({
  root: import.meta.dirname,
  build: {
    target: ['chrome111', 'firefox115', 'safari16.4'],
    outDir: '../../dist/client',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: {
    // A room's socket is at /PROCESS/ROOM?sessionId=…
    proxy: { '/api': server, '^/[\\w-]+/\\w+\\?sessionId=': { target: server, ws: true } },
  },
});
