import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { BUILT, mergerace, ROOT } from '../support/served.ts';

export const STAND_IN = join(ROOT, 'tests/support/stand-in-agent.ts');

const around = (line) => `first\nsecond\n${line}\nlast\n`;
const versions = (base, local, remote, merged) => ({ base, local, remote, merged });

/** The sides differ in white space alone, which a fast path is sure of. */
export const EASY = versions(...['a = 1', 'a  =  1', 'a = 2', 'a = 2'].map(around));
/** No fast path is sure of this. `merged` is what the stand-in makes of it. */
export const HARD = versions(...['red', 'green', 'blue', 'green\nblue'].map(around));

export const mapVersions = (conflict, change) =>
  Object.fromEntries(Object.entries(conflict).map(([name, text]) => [name, change(text, name)]));

/** An easy chunk, then a hard one. */
export const MIXED = mapVersions(EASY, (text, name) => `${text}1\n2\n3\n4\n${HARD[name].toUpperCase()}`);

/** Whether a process runs. One that has ended may linger as a zombie where nothing reaps orphans. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !(existsSync('/proc/self') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

export const quoted = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');

/** A folder for one test, with a home of its own and none of the user's settings. */
export class Sandbox {
  top = realpathSync(mkdtempSync(join(tmpdir(), 'mergerace-test-')));
  folder = join(this.top, 'work');
  log = join(this.top, 'calls.jsonl');
  env = {
    PATH: process.env.PATH,
    HOME: join(this.top, 'home'),
    TMPDIR: join(this.top, 'tmp'),
    // These tests start the command and the stand-in hundreds of times.
    NODE_COMPILE_CACHE: join(ROOT, 'node_modules/.cache/node'),
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'Test',
    GIT_COMMITTER_NAME: 'Test',
    EMAIL: 'test@example.com',
    GIT_EDITOR: 'true',
    GIT_CEILING_DIRECTORIES: this.top,
  };

  constructor() {
    for (const folder of [this.folder, this.env.TMPDIR]) mkdirSync(folder);
    onTestFinished(() => rmSync(this.top, { recursive: true, force: true }));
  }

  path = (name) => join(this.folder, name);
  read = (name) => readFileSync(this.path(name), 'utf8');
  runGit = (args, env = {}) =>
    spawnSync('git', args, { cwd: this.folder, env: { ...this.env, ...env }, encoding: 'utf8' });
  git = (...args) => this.runGit(args).stdout;
  unmerged = () => this.git('diff', '--name-only', '-z', '--diff-filter=U').split('\0').filter(Boolean);

  /** A content of null removes the file. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      if (content === null) rmSync(this.path(name), { force: true });
      else writeFileSync(this.path(name), content);
    }
  }

  commit(message) {
    this.git('add', '--all');
    this.git('commit', '--allow-empty', '-m', message);
  }

  /** Commits a base, then remote on `topic` and local on `main`. `touch` may change more on each. */
  diverge(conflicts, { config = {}, touch = () => {} } = {}) {
    this.git('init', '-b', 'main');
    for (const [key, value] of Object.entries(config)) this.git('config', key, value);
    const commit = (version) => {
      this.write(mapVersions(conflicts, (conflict) => conflict[version] ?? null));
      touch(version);
      this.commit(`The ${version} commit`);
    };
    commit('base');
    this.git('switch', '-c', 'topic');
    commit('remote');
    this.git('switch', 'main');
    commit('local');
    return this;
  }

  /** The same, stopped in a merge. */
  merge(conflicts, options) {
    this.diverge(conflicts, options);
    expect(this.git('merge', ...(options?.flags ?? []), 'topic')).toContain('CONFLICT');
    return this;
  }

  /** The merge driver as users set it up by hand. */
  setUpDriverByHand() {
    const command = `${quoted([process.execPath, BUILT])} merge-file %A %O %B --path %P --marker-size %L`;
    this.git('config', 'merge.mergerace.driver', command);
    this.write({ '.git/info/attributes': '* merge=mergerace\n' });
  }

  run = (args, options) => mergerace(args, { cwd: this.folder, env: this.env, ...options });

  /** `mergerace resolve --json`, with the files by path. */
  resolve(args = [], options = {}) {
    const { status, stdout, stderr } = this.run(['resolve', '--json', ...args], options);
    expect(stdout, stderr).not.toBe('');
    const report = JSON.parse(stdout);
    return {
      ...report,
      status,
      stderr,
      files: Object.fromEntries(report.files.map((file) => [file.path, file])),
    };
  }

  /** Starts a program and does not wait for it. */
  start(args, program = [process.execPath, BUILT]) {
    const child = spawn(program[0], [...program.slice(1), ...args], { cwd: this.folder, env: this.env });
    onTestFinished(() => void child.kill());
    let output = '';
    child.stdout.on('data', (data) => {
      output += data;
    });
    return { child, output: () => output, status: once(child, 'close').then(([status]) => status) };
  }

  /** Runs `resolve` in a pseudo-terminal. The flags of `script` are those of util-linux. */
  inTerminal(args = []) {
    const command = `stty cols 120 rows 40; exec ${quoted([process.execPath, BUILT, 'resolve', ...args])}`;
    const run = this.start(['--quiet', '--return', '--command', command, '/dev/null'], ['script']);
    let read = 0;
    const press = async (keys, after) => {
      await expect.poll(() => run.output().slice(read)).toMatch(after);
      read = run.output().length;
      run.child.stdin.write(keys);
    };
    return { ...run, press, screen: () => stripVTControlCharacters(run.output()).replaceAll('\r', '') };
  }

  standIn = (...args) => [process.execPath, STAND_IN, '--log', this.log, ...args];
  agent = (...args) => ['--agent-command', JSON.stringify(this.standIn(...args))];
  calls = () =>
    existsSync(this.log)
      ? readFileSync(this.log, 'utf8')
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line))
      : [];
}
