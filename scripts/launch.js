// Behind every npm script: finds a Node that is new enough, installs with pnpm, and runs the task.
// Plain JavaScript with no dependencies, since it runs first and on whatever Node is there.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@12.30.1';
const [NEEDED_MAJOR, NEEDED_MINOR] = [22, 18];

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const [task, ...extra] = process.argv.slice(2);
const windows = process.platform === 'win32';

const vite = 'node_modules/vite/bin/vite.js';
const vitest = 'node_modules/vitest/vitest.mjs';
const biome = 'node_modules/@biomejs/biome/bin/biome';
const build = ['cli', 'client'].map((name) => [vite, 'build', `packages/${name}`, '--logLevel=warn']);

/** Each task is a list of Node command lines. Arguments after `--` go to the last. */
const TASKS = {
  build,
  prepare: build,
  start: [...build, ['dist/mergerace.js', 'serve']],
  dev: [['scripts/dev.js']],
  test: [...build, [vitest, 'run']],
  lint: [
    [
      'node_modules/dependency-cruiser/bin/dependency-cruiser.mjs',
      'packages',
      '--exclude=vite.config|^packages/\\w+/node_modules',
    ],
    [biome, 'check', '--error-on-warnings'],
  ],
  format: [[biome, 'check', '--write']],
  typecheck: ['shared', 'syntax', 'server', 'git', 'cli', 'client'].map((name) => [
    'node_modules/typescript/bin/tsc',
    '-p',
    `packages/${name}`,
  ]),
  prove: [[vitest, 'run', '--mode=prove', 'tests/real-git/export'], ['tests/drills/prove.ts']],
  'bench:client': [...build, ['tests/bench/client.ts']],
  'drill:install': [['tests/drills/install.ts']],
  'drill:class': [...build, ['tests/drills/class.ts']],
  'drill:cluster': [...build, ['tests/drills/cluster.ts']],
  'drill:verify': [['tests/drills/verify.ts']],
  'bench:server': [...build, ['tests/bench/server.ts']],
  'bench:startup': [...build, ['tests/bench/startup.ts']],
  'bench:import': [...build, ['tests/bench/import.ts']],
  'bench:resolver': [['tests/bench/resolver.ts']],
  'bench:gradebook': [...build, ['tests/bench/gradebook.ts']],
  'bench:play': [['tests/bench/play.ts']],
  'bench:grading': [...build, ['tests/bench/grading.ts']],
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

function findNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > NEEDED_MAJOR || (major === NEEDED_MAJOR && minor >= NEEDED_MINOR)) return process.execPath;

  const prefix = join(root, '.node');
  const node = join(prefix, windows ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;

  const needed = `Mergerace needs Node ${NEEDED_MAJOR}.${NEEDED_MINOR} or newer, and this is ${process.version}.`;
  if (spawnSync('micromamba', ['--version']).error) {
    fail(
      `${needed}\nInstall Node 24 from https://nodejs.org, or put micromamba on PATH, and run this again.`,
    );
  }
  console.error(`${needed} Taking Node 24 from conda-forge into .node/`);
  const create = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    'nodejs=24',
  ];
  if (spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status !== 0)
    fail('micromamba could not install Node 24.');
  return node;
}

const node = findNode();
// The settings of the npm that called us, such as --global, must not steer the npx that we call.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(path|npm_config_(global|prefix|location|dry_run|omit|call|package))$/i.test(name),
);
const env = { ...Object.fromEntries(inherited), PATH: dirname(node) + delimiter + process.env.PATH };

function install() {
  const stamp = join(root, 'node_modules/.installed-lock');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;

  // No dependency needs a script, and our own `prepare` would start this launcher again.
  const command = `npx --yes --loglevel=error ${PNPM} install --frozen-lockfile --ignore-scripts`;
  // CI lets pnpm replace a node_modules that npm made, without asking.
  const options = {
    cwd: root,
    env: { ...env, CI: 'true', NODE_ENV: 'development' },
    stdio: ['ignore', 2, 2],
    shell: true,
  };
  if (spawnSync(command, options).status !== 0) fail('Installing the dependencies failed.');
  writeFileSync(stamp, lock);
}

function run(args) {
  const child = spawn(node, args, { cwd: root, env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  return new Promise((resolve) => child.on('exit', (status) => resolve(status ?? 1)));
}

const steps = TASKS[task] ?? fail(`No such task. There are: ${Object.keys(TASKS).join(', ')}`);
install();
for (const step of steps) {
  const status = await run(step === steps.at(-1) ? [...step, ...extra] : step);
  if (status !== 0) process.exit(status);
}
