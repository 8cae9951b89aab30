import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { runByRuntime } from '@mergerace/server/grading/runtimes/tree';
import { describeFailure } from '@mergerace/shared/puzzle/verdict';

const SCRIPT = join(import.meta.dirname, 'system-python.py');
const ENDLESS_MS = 10_000;

/** Wraps `runChecks`, so that each Python job is also run by the machine's own python3. A job ends at its first failure. */
export function againstSystemPython(runChecks) {
  const tally = {
    version: execFileSync('python3', ['--version'], { encoding: 'utf8' }).trim(),
    compared: 0,
    agreed: 0,
    disagreements: [],
    runChecks: (job) => runByRuntime({ ...job, stopAtFailure: true }, tally.compare),
    async compare(name, job) {
      const verdict = await runChecks(job);
      if (name !== 'python' || !job.checks.length) return verdict;

      const { stdout, stderr, error } = spawnSync('python3', ['-I', '-B', SCRIPT], {
        input: JSON.stringify(job),
        encoding: 'utf8',
        timeout: ENDLESS_MS,
      });
      if (!stdout && error?.code !== 'ETIMEDOUT') throw error ?? new Error(stderr);
      // Whether each check passes, or [false] for a file that does not load or never ends.
      const theirs = stdout ? JSON.parse(stdout) : [false];
      const agrees = verdict.fault
        ? theirs.includes(false)
        : verdict.checks.every(({ failure }, index) => theirs[index] === !failure);
      tally.compared++;
      if (agrees) tally.agreed++;
      else
        tally.disagreements.push(
          `python3 gives ${theirs}, where we give ${describeFailure(verdict) || 'a pass'}, for:\n${job.text}`,
        );
      return verdict;
    },
  };
  return tally;
}
