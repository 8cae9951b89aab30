export interface CheckResult {
  name: string;
  /** Absent when the check passed. */
  failure?: { expected: string; actual: string };
}

/** Why the checks could not run, or could not finish. */
export interface Fault {
  kind: 'markers' | 'syntax' | 'crash' | 'time' | 'memory' | 'recursion' | 'output' | 'unrecognised';
  message: string;
  /** Counted from 1: in the file when checks are run, in the player's text in a verdict. */
  line?: number;
  /** The file that the line is in, if that is not the one with the player's text. */
  path?: string;
}

/** What running a puzzle's checks on one file showed. It holds no check's source. */
export interface Verdict {
  passed: boolean;
  checks: CheckResult[];
  fault?: Fault;
}

/** The verdict on a resolution that the puzzle's proof has already run. All checks pass, so it lists none. */
export const PROVEN: Verdict = { passed: true, checks: [] };

export function faulted(fault: Fault): Verdict {
  return { passed: false, checks: [], fault };
}

/** The verdict on a text that no stored outcome covers. It may be right or wrong. */
export const UNRECOGNISED = faulted({
  kind: 'unrecognised',
  message:
    'Not recognised: this is none of the resolutions that were run. It may be right, and costs nothing',
});

/** Once a host has accepted the text, it counts as any right answer does. */
export function isUnrecognised(verdict: Verdict | null | undefined): boolean {
  return verdict?.fault?.kind === 'unrecognised' && !verdict.passed;
}

/** The first thing that went wrong, in one line. */
export function describeFailure({ fault, checks }: Verdict): string {
  if (fault) return fault.line ? `${fault.message} (line ${fault.line})` : fault.message;
  const check = checks.find(({ failure }) => failure);
  return check?.failure
    ? `"${check.name}" fails: expected ${check.failure.expected}, got ${check.failure.actual}`
    : '';
}
