// The server from its sources, restarted when they change, behind Vite's hot-reloading page.
// `--port` is the page's port. Other arguments go to `mergerace serve`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { createServer } from 'vite';

async function freePort() {
  const listener = createListener().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

const args = process.argv.slice(2).flatMap((arg) => (arg.startsWith('--port=') ? arg.split('=') : arg));
const port = args.includes('--port') ? Number(args.splice(args.indexOf('--port'), 2)[1]) : undefined;

// The server and Vite's proxy both read this. A port of its own lets `npm start` run alongside.
process.env.MERGERACE_PORT ??= String(await freePort());

const serve = ['--watch', '--watch-preserve-output', 'packages/cli/src/main.ts', 'serve', ...args];
const server = spawn(process.execPath, serve, { stdio: ['ignore', 'pipe', 'inherit'] });
process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

// Its first words say that it listens. A page opened before then would find no API.
await once(server.stdout, 'data');
server.stdout.resume();

const vite = await createServer({ root: 'packages/client', server: { port } });
await vite.listen();
console.log(`Mergerace is at ${vite.resolvedUrls.local[0]}, with hot reload`);
