import { type Lines, toLines } from '../merge/lines.ts';
import { assemble, SIDES, VERSIONS, type Versions } from '../merge/merge.ts';
import type { Blob, Tree } from '../merge/tree.ts';
import { markerVerdict, type RunChecks } from '../puzzle/judge.ts';
import {
  conflictsAt,
  isChoice,
  type MergedFile,
  type PlacedConflict,
  type Puzzle,
  type Stop,
} from '../puzzle/puzzle.ts';
import type { ParserFor } from '../puzzle/recognise.ts';
import { compareWithRecorded, hasRecordedSyntax, notAsRecorded } from '../puzzle/recorded.ts';
import { modelResolution } from '../puzzle/solution.ts';
import { type CheckResult, type Fault, faulted, type Verdict } from '../puzzle/verdict.ts';
import { entryOf, linesOf, namesOf } from '../puzzle/whole/files.ts';
import { jobOn } from '../puzzle/whole/judge.ts';
import { treeAfter } from '../puzzle/whole/trees.ts';

const withoutMark = (lines: Lines): Lines =>
  lines.map((line, index) => (index ? line : line.replace(/^\uFEFF/, '')));

/** The verdict on the files of a real repository, at one stop of a whole merge. */
export async function judgeTree(
  puzzle: Puzzle,
  stop: number,
  tree: Tree,
  runChecks: RunChecks,
  parserFor?: ParserFor,
): Promise<Verdict> {
  const [marked] = markersIn(puzzle, tree);
  if (marked) return faulted(marked);
  if (puzzle.source === 'imported') return compareWithCommit(puzzle, tree, parserFor);
  const plain = ({ content, binary }: Blob): Blob =>
    binary ? { content, binary } : { content: content.replace(/^\uFEFF/, '') };
  return runChecks(jobOn(puzzle, stop, new Map([...tree].map(([path, blob]) => [path, plain(blob)])), true));
}

/** The first conflict marker of each file that has one. */
export function markersIn({ stops, key }: Puzzle, tree: Tree): Fault[] {
  const files = stops.flatMap((stop) => stop.files);
  // A version, or what was committed, may have an underline that looks like a marker.
  const typed = key.answers.flatMap(({ solutions }) => solutions.flat());
  return [...tree].flatMap(([path, { content, binary }]) => {
    if (binary) return [];
    const versions = files
      .filter((file) => namesOf(file).includes(path))
      .flatMap((file) => VERSIONS.flatMap((version) => toLines(entryOf(file, version)?.content ?? '')));
    const known: Versions = { base: [], local: versions, remote: typed };
    const fault = markerVerdict(withoutMark(toLines(content)), known)?.fault;
    return fault ? [{ ...fault, path }] : [];
  });
}

/** A file with the notes that the maintainers added to it. An answer that has notes has them in its second solution. */
function withNotes(puzzle: Puzzle, file: MergedFile): Lines {
  const own = conflictsAt(puzzle, 0).filter((conflict) => conflict.file === file);
  return withoutMark(
    assemble(file.regions, (_, place) => {
      const { answer, index } = own[place] as PlacedConflict;
      return answer.solutions[1] ?? modelResolution(puzzle, index);
    }),
  );
}

/** One result for each conflicted file. The others count for nothing, as the merge commit may have edited them too. */
async function compareWithCommit(puzzle: Puzzle, tree: Tree, parserFor?: ParserFor): Promise<Verdict> {
  const committed = treeAfter(puzzle, 0);
  const failureOf = async (file: MergedFile, path: string): Promise<CheckResult['failure']> => {
    const failure = (actual?: string) => notAsRecorded(actual).checks[0]?.failure;
    const [own, theirs] = [tree.get(path), committed.get(path)];
    if (!own || !theirs) return own === theirs ? undefined : failure(own ? 'a file here' : 'no such file');
    if (own.content === theirs.content) return undefined;
    if (own.binary || theirs.binary) return failure();
    const conflicts = conflictsAt(puzzle, 0).filter((conflict) => conflict.file === file);
    const { kind } = conflicts[0] ?? {};
    // No two runs of a package manager need give the same text.
    if (kind === 'generated')
      return SIDES.some((side) => entryOf(file, side)?.content === own.content)
        ? failure("one side's file")
        : undefined;
    const [lines, recorded] = [own, theirs].map((blob) => withoutMark(linesOf({ ...blob, path }))) as [
      Lines,
      Lines,
    ];
    const verdict = compareWithRecorded(path, lines, recorded);
    if (
      !verdict.passed &&
      !isChoice(kind) &&
      compareWithRecorded(path, lines, withNotes(puzzle, file)).passed
    )
      return undefined;
    const indexes = conflicts.map(({ index }) => index);
    const isSameProgram =
      !verdict.passed && !isChoice(kind) && (await hasRecordedSyntax(puzzle, lines, indexes, parserFor));
    return isSameProgram ? undefined : verdict.checks[0]?.failure;
  };

  const checks: CheckResult[] = [];
  for (const file of (puzzle.stops[0] as Stop).files.filter(({ conflicts }) => conflicts.length))
    for (const path of namesOf(file)) {
      const failure = await failureOf(file, path);
      if (failure || committed.has(path) || path === file.path)
        checks.push({ name: `${path} matches what was committed`, failure });
    }
  return { passed: checks.every(({ failure }) => !failure), checks };
}
