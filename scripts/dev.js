// The server from its sources, restarted when they change, behind Vite's hot-reloading page.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const serve = [
  '--watch',
  '--watch-preserve-output',
  'packages/server/src/cli/main.ts',
  'serve',
  ...process.argv.slice(2),
];
const server = spawn(process.execPath, serve, { stdio: ['ignore', 'ignore', 'inherit'] });
process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const vite = await createServer({ root: 'packages/client' });
await vite.listen();
vite.printUrls();
