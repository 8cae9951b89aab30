import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasCluster, startCluster } from '../support/cluster.ts';
import { Daemon, findProgram, freePort } from '../support/daemon.ts';
import { readLog } from '../support/logs.ts';
import { inChromium } from '../support/page.ts';
import { post } from '../support/player.ts';
import { ROOT } from '../support/served.ts';

const nginxPath = findProgram('nginx', ['/usr/sbin']);
const missing = !hasCluster || !nginxPath;
const SETTINGS = { tiers: [2], length: 2, seconds: 0, conflictChance: 1 };

/** The shipped configuration, with only its ports and paths changed. */
async function startNginx(port, urls) {
  const nginx = new Daemon({
    command: (folder) => [nginxPath, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    isReady: () => existsSync(join(nginx.folder, 'pid')),
    quitSignal: 'SIGTERM',
  });
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: nginx.folder, stdio: 'ignore' });
  const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/127\.0\.0\.1:256([78])/g, (_, digit) => new URL(urls[digit - 7]).host)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`)
    .replace(/\/etc\/ssl\/mergerace|\/var\/log\/nginx/g, nginx.folder);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const main = `daemon off; pid pid; user ${userInfo().username} ${process.getuid() ? '' : 'root'}; events {}`;
  writeFileSync(
    join(nginx.folder, 'nginx.conf'),
    `${main}\nhttp {\naccess_log off; ${folders.join(' ')}\n${site}}`,
  );
  return nginx.start();
}

const dealOf = async ({ store }, code) =>
  (await readLog(store, code)).events.find(({ type }) => type === 'started').deal;

describe.skipIf(missing)(
  `two processes${missing ? ' (nginx, Redis or PostgreSQL is not installed)' : ''}`,
  () => {
    let [cluster, nginx, port] = [];
    beforeAll(async () => {
      port = await freePort();
      // The third is not behind nginx, and is reached at a name of its own.
      const direct = await freePort();
      cluster = await startCluster([
        ...['p1', 'p2'].map((path) => [
          '--trust-proxy',
          'loopback',
          '--public-address',
          `play.example.org:${port}/${path}`,
        ]),
        ['--port', `${direct}`, '--public-address', `p3.play.example.org:${direct}`],
      ]);
      nginx = await startNginx(port, cluster.urls);
    });
    afterAll(() => Promise.all([nginx.close(), cluster.close()]));

    inChromium(
      'in a browser',
      (open) => {
        it('carry a match through nginx, and through the end of the process that ran it', async () => {
          const site = `https://play.example.org:${port}`;
          const { code } = await post(cluster.urls[0], 'rooms', { settings: SETTINGS, start: true });
          await post(cluster.urls[0], `rooms/${code}/seats`, { role: 'watcher' });
          const tab = await open(`${site}/test`, { ignoreHTTPSErrors: true });
          await tab.sees('The live connection works');
          const sockets = [];
          tab.page.on('websocket', (socket) => sockets.push(new URL(socket.url()).pathname.split('/')[1]));

          await tab.page.goto(`${site}/r/${code}`);
          await tab.reaches({ pr: 0, stage: 'merge' });
          const deal = await dealOf(cluster, code);
          await tab.solve(deal[0], 0);
          await tab.reaches({ pr: 1, stage: 'merge' });
          expect(tab.errors).toEqual([]);

          await cluster.servers[0].stop();
          await expect.poll(() => sockets).toEqual(['p1', 'p2']);
          await tab.solve(deal[1], 1);
          await expect
            .poll(async () => (await readLog(cluster.store, code)).events.at(-1).event.type)
            .toBe('end');
          expect(readFileSync(join(nginx.folder, 'mergerace.log'), 'utf8')).not.toContain(code);
        });

        it("open a socket from one process's page to another's own address, on plain http", async () => {
          const { code } = await post(cluster.urls[2], 'rooms', { settings: SETTINGS, start: true });
          await post(cluster.urls[2], `rooms/${code}/seats`, { role: 'watcher' });
          const tab = await open(`http://play.example.org:${new URL(cluster.urls[1]).port}/r/${code}`);
          await tab.reaches({ pr: 0, stage: 'merge' });
          await tab.autoMerge();
          await tab.reaches({ pr: 0, current: 0 });
          await tab.resolve({ text: 'typed' });
          await expect
            .poll(async () => JSON.stringify((await readLog(cluster.store, code)).events))
            .toContain('"text":"typed');
        });
      },
      ['--host-resolver-rules=MAP *.example.org 127.0.0.1', '--no-proxy-server'],
    );
  },
);
