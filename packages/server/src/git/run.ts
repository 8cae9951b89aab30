import { execa } from 'execa';
import { InputError } from '../input-error.ts';

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Record<string, string | undefined>;
  /** Exit statuses besides 0 that are an answer, and no failure. */
  allow?: readonly number[];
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
