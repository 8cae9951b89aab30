import { resolve } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { execa } from 'execa';

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Record<string, string | undefined>;
  /** Exit statuses besides 0 that do not count as a failure. */
  allow?: readonly number[];
}

/** Unsets git's variables, with which a calling hook or alias would point git at its own repository. */
export function withoutGitVariables(): Record<string, undefined> {
  const names = Object.keys(process.env).filter((name) =>
    /^GIT_(?!EXEC_PATH$|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/.test(name),
  );
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

/** An environment in which git reads none of the user's settings, attributes or ignore rules. */
export function withoutUserSettings(): NonNullable<GitOptions['env']> {
  return {
    ...withoutGitVariables(),
    // Git for Windows understands /dev/null, but not the name that `os.devNull` gives there.
    GIT_CONFIG_GLOBAL: '/dev/null',
    XDG_CONFIG_HOME: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
  };
}

export async function requireGitVersion(major: number, minor: number, purpose: string): Promise<void> {
  const { text } = await git('.', ['version']);
  const [found = 'an unknown version', foundMajor, foundMinor] = /(\d+)\.(\d+)\S*/.exec(text) ?? [];
  if ((Number(foundMajor) - major || Number(foundMinor) - minor) >= 0 && foundMajor) return;
  throw new InputError(`Git is too old: ${purpose} needs ${major}.${minor} or newer, and this is ${found}.`);
}

/** The whole path of a file in `.git`, which a linked worktree keeps elsewhere. */
export async function gitPath(folder: string, name: string): Promise<string> {
  return resolve(folder, (await git(folder, ['rev-parse', '--git-path', name])).text.replace(/\n$/, ''));
}

/** Runs the git program, with no shell. A failure is thrown with git's own words. */
export async function git(
  cwd: string,
  args: readonly string[],
  { input = '', env, allow = [] }: GitOptions = {},
): Promise<{ status: number; bytes: Uint8Array; text: string }> {
  const result = await execa('git', ['-C', cwd, ...args], {
    input,
    env: { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', ...env },
    encoding: 'buffer',
    stripFinalNewline: false,
    reject: false,
  });
  if (result.code === 'ENOENT')
    throw new InputError('The git program was not found. Install it, and put it on PATH.');
  const status = result.exitCode ?? -1;
  if (status !== 0 && !allow.includes(status))
    throw new InputError(`git: ${Buffer.from(result.stderr).toString().trim() || result.shortMessage}`);
  return { status, bytes: result.stdout, text: Buffer.from(result.stdout).toString() };
}
