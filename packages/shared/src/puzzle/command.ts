import { indentOf, type Lines, toLines } from '../merge/lines.ts';
import type { Check, Command } from './key.ts';
import { firstFile, type Puzzle } from './puzzle.ts';
import { type CheckResult, faulted, type Verdict } from './verdict.ts';

/** A line of a command's file that holds this is written once for each check. */
export const CHECK_SLOT = '{{run}}';
const MAX_MESSAGE_LINES = 3;

/** One run of a puzzle's command: all the files of its folder, and the checks that they hold. */
export interface CommandRun extends Command {
  checks: Check[];
}

export type RunCommand = (run: CommandRun) => Promise<Verdict>;

/** What a command printed, and how it ended. */
export interface Printed {
  stdout: string;
  stderr: string;
  succeeded: boolean;
}

/** The run that tries `text` as the puzzle's file. Modules lie beside that file. */
export function commandRun(puzzle: Puzzle, text: string, checks = puzzle.key.checks): CommandRun {
  const { command, modules } = puzzle.key;
  if (!command) throw new TypeError(`${puzzle.id} names no command`);
  const { path } = firstFile(puzzle);
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const files = Object.fromEntries([
    ...Object.entries(modules).map(([specifier, source]) => [folder + specifier, source]),
    ...Object.entries(command.files).map(([name, source]) => [name, withChecks(source, checks)]),
    [path, text],
  ]);
  return { ...command, files, checks };
}

function withChecks(source: string, checks: readonly Check[]): string {
  const fill = (line: string, { run }: Check, index: number): string =>
    line.replace(/\{\{(?:run|number)\}\}/g, (slot) =>
      slot === CHECK_SLOT ? run.replaceAll('\n', `\n${indentOf(line)}`) : `${index + 1}`,
    );
  return source
    .split('\n')
    .flatMap((line) =>
      line.includes(CHECK_SLOT) ? checks.map((check, index) => fill(line, check, index)) : line,
    )
    .join('\n');
}

/** Reads a line `check N: VALUE` or `check N threw: ERROR` for each check. Without them all, the run has failed. */
export function verdictOfRun(run: CommandRun, { stdout, stderr, succeeded }: Printed): Verdict {
  const crashed = (otherwise: string): Verdict =>
    faulted({ kind: 'crash', message: firstError(run, toLines(`${stderr}\n${stdout}`)) || otherwise });
  if (!succeeded) return crashed('The command failed, and printed nothing');

  const checks: CheckResult[] = [];
  for (const [index, check] of run.checks.entries()) {
    const found = new RegExp(`check ${index + 1}( threw)?: ?(.*)`).exec(stdout);
    if (!found)
      return faulted({ kind: 'crash', message: `The command printed no line "check ${index + 1}: …"` });
    checks.push(resultOf(check, found[2] ?? '', Boolean(found[1])));
  }
  return { passed: checks.every(({ failure }) => !failure), checks };
}

function resultOf({ name, expect, throws }: Check, value: string, threw: boolean): CheckResult {
  // YAML reads 5.0 as 5, and languages differ in how they print it.
  const isExpected =
    typeof expect === 'number' ? value.trim() !== '' && Number(value) === expect : value === `${expect}`;
  if (throws === undefined ? !threw && isExpected : threw && value.includes(throws)) return { name };
  const expected = throws === undefined ? `${expect}` || '""' : `an error with "${throws}"`;
  return { name, failure: { expected, actual: threw ? `the error ${value}` : value || '""' } };
}

/** A compiler quotes source, which may be a check or another chunk's answer, so such lines are left out. */
function firstError({ files }: CommandRun, output: Lines): string {
  const source = new Set(Object.values(files).flatMap((text) => toLines(text).map((line) => line.trim())));
  const isQuoted = (line: string): boolean => source.has(line) || /^\d*\s*\||^[\s^~]*$/.test(line);
  const lines = output
    .map((line) => line.trim())
    .filter((line) => !isQuoted(line) && !/^check \d/.test(line));
  const isError = (line: string): boolean => /error|exception|panic/i.test(line);
  const start = Math.max(lines.findIndex(isError), 0);
  const [first = '', ...rest] = lines.slice(start, start + MAX_MESSAGE_LINES);
  const end = rest.findIndex((line) => /\berrors?\b/i.test(line));
  return [first, ...(end < 0 ? rest : rest.slice(0, end))].join('; ').replace(/\s+/g, ' ');
}
