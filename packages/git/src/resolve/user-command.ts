import { stripVTControlCharacters } from 'node:util';
import { InputError } from '@mergerace/shared/input-error';
import { execa } from 'execa';

/** The end of the output is kept, where test runners sum up. */
const KEPT_CHARACTERS = 4000;
const LAST_OUTPUT_MS = 1000;
/** The shell's statuses for a program that it could not run. */
const NOT_RUN = [126, 127];

export interface Run {
  result: 'passed' | 'failed' | 'timed-out';
  output: string;
}

/** Runs the command of `--verify` in a shell, and ends all that it started. */
export async function runUserCommand(command: string, cwd: string, timeoutMs: number): Promise<Run> {
  const child = execa(command, {
    shell: true,
    cwd,
    env: { MERGERACE_VERIFYING: '1' },
    stdin: 'ignore',
    buffer: false,
    timeout: Math.max(1, Math.ceil(timeoutMs)),
    killSignal: 'SIGKILL',
    killDescendants: true,
    reject: false,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_CHARACTERS);
    });
  // A server that the tests left behind would hold the output open.
  child.nodeChildProcess.once('exit', () => {
    child.kill();
    setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], LAST_OUTPUT_MS).unref();
  });
  const { exitCode = -1, timedOut } = await child;
  output = stripVTControlCharacters(output).trim();
  if (NOT_RUN.includes(exitCode)) throw new InputError(`The command of --verify could not be run: ${output}`);
  return { result: timedOut ? 'timed-out' : exitCode === 0 ? 'passed' : 'failed', output };
}
