import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, posix, sep } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { isSafePath } from '@mergerace/shared/merge/safe-path';
import { printableLine } from '@mergerace/shared/printable';
import { type CommandRun, verdictOfRun } from '@mergerace/shared/puzzle/command';
import { faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { execa } from 'execa';

const MAX_OUTPUT_BYTES = 1_000_000;
const MAX_MESSAGE_LENGTH = 300;
/** A shell's exit status for a program that it cannot find. */
const NOT_FOUND = 127;
const FOLDERS = /(?<![\w.~/\\])(?:[A-Z]:|~)?(?:[/\\][\w.@+-]+)+[/\\]/g;

/** Runs a puzzle's command through the shell, in a scratch folder. The user must have agreed to it. */
export async function runCommand(run: CommandRun): Promise<Verdict> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mergerace-run-')));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', remove);
  try {
    for (const [name, text] of Object.entries(run.files)) {
      if (!isSafePath(posix.normalize(name)))
        throw new InputError(`The file ${JSON.stringify(name)} must lie inside the command's folder.`);
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return fitToShare(await runIn(folder, run));
  } finally {
    process.off('exit', remove);
    remove();
  }
}

async function runIn(folder: string, run: CommandRun): Promise<Verdict> {
  const child = execa(run.run, {
    shell: true,
    cwd: folder,
    env: { PWD: folder, NO_COLOR: '1' },
    stdin: 'ignore',
    maxBuffer: MAX_OUTPUT_BYTES,
    timeout: run.seconds * 1000,
    killSignal: 'SIGKILL',
    killDescendants: true,
    reject: false,
  });
  // What the command leaves running would keep its output open.
  child.nodeChildProcess.once('exit', () => child.kill());
  const { stdout, stderr, exitCode, timedOut, isMaxBuffer } = await child;

  if (timedOut)
    return faulted({ kind: 'time', message: `Stopped: the command ran for over ${run.seconds} s` });
  if (isMaxBuffer) return faulted({ kind: 'output', message: 'Stopped: the command printed over 1 MB' });
  if (exitCode === NOT_FOUND)
    throw new InputError(
      printableLine(`The command needs a program that is not installed: ${stderr.trim()}`),
    );
  const relative = (text: string): string => text.replaceAll(folder + sep, '').replaceAll(folder, '.');
  return verdictOfRun(run, { stdout: relative(stdout), stderr: relative(stderr), succeeded: exitCode === 0 });
}

/** A verdict is stored and shown to players, so it is short and names no folder of this machine. */
function fitToShare({ passed, checks, fault }: Verdict): Verdict {
  const home = homedir();
  const fit = (text: string): string =>
    printableLine((home.length > 1 ? text.replaceAll(home, '~') : text).slice(0, MAX_MESSAGE_LENGTH));
  if (fault) return faulted({ ...fault, message: fit(fault.message).replace(FOLDERS, '') });
  return {
    passed,
    checks: checks.map(({ name, failure }) =>
      failure ? { name, failure: { ...failure, actual: fit(failure.actual) } } : { name },
    ),
  };
}
