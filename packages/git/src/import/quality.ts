import { diff } from '@mergerace/shared/merge/diff';
import type { Lines } from '@mergerace/shared/merge/lines';
import { type Chunk, otherSide, SIDES, type Side } from '@mergerace/shared/merge/merge';
import { picksMatching } from '@mergerace/shared/puzzle/imported';
import type { Candidate } from './candidate.ts';

const CHANGELOG =
  /(^|\/)(change(s|_?logs?)|history|news|releases?([-_ ]?notes)?|whats_?new)([-_./][^/]*\.(md|rst|txt|adoc)|\.(md|rst|txt|adoc|markdown|rdoc))?$/i;
/** As in `version = 2`, `1.2.3`, `v4`, `>=1.2`, `"^1.2"`, or a dependency that is pinned to a commit. */
const VERSION = /version_*\W.*\d|\d\.\d+\.[\dx]|\bv\d|[<>=~]=\s*\d+\.\d|["'][~^]\d|\b[\da-f]{40}\b/i;

/** The heading of a release, such as `4.2.0 / 2014-05-11` or `## Version 1.1`. */
const RELEASE = /^\W*(version |v)?\d+\.\d/i;

export function isChangelog(path: string): boolean {
  return CHANGELOG.test(path);
}

/** Whether both sides add whole releases to a changelog in every chunk, so that their numbers give the order. */
export function addsReleases({ path, chunks }: Candidate): boolean {
  const isRelease = (lines: Lines): boolean => RELEASE.test(lines.find((line) => line.trim()) ?? '');
  const isNewest = (lines: Lines): boolean => /^\W*unreleased/i.test(lines[0] ?? '');
  return (
    isChangelog(path) &&
    chunks.every(
      (chunk) =>
        SIDES.every((side) => isRelease(chunk[side]) || isNewest(chunk[side])) &&
        SIDES.some((side) => isRelease(chunk[side])),
    )
  );
}

/** Whether a conflict is one of the two kinds that fill most histories: a changelog or a version bump. */
export function isRoutine({ path, chunks }: Candidate): boolean {
  const isBump = (chunk: Chunk): boolean =>
    SIDES.every((side) => chunk[side].some((line) => !chunk.base.includes(line) && VERSION.test(line)));
  return isChangelog(path) || chunks.filter(isBump).length >= chunks.length / 2;
}

/** Why a careful reader could not work out what was committed, if there is such a reason. */
export function unfairness({
  path,
  texts,
  chunks,
  recorded,
}: Candidate): 'unordered' | 'invented' | undefined {
  if (chunks.some((chunk, index) => dependsOnOrder(path, chunk, recorded[index] ?? []))) return 'unordered';
  const known = new Set(Object.values(texts).flatMap(wordsOf));
  return recorded
    .flat()
    .flatMap(wordsOf)
    .every((word) => known.has(word))
    ? undefined
    : 'invented';
}

function wordsOf(text: string): string[] {
  return text.match(/\d+(\.\d+)+|[\p{L}\d_]+/gu) ?? [];
}

/** Whether lines that both sides added at one place were kept. With no checks, only taste says which go first. */
function dependsOnOrder(path: string, chunk: Chunk, recorded: Lines): boolean {
  const picks = picksMatching(path, chunk, recorded);
  if (picks.length) return picks.length === 1 && picks[0]?.startsWith('both') === true;

  // A list may need a comma after the line that comes first.
  const bare = (lines: Lines): Lines => lines.map((line) => line.trim().replace(/,$/, ''));
  const kept = bare(recorded);
  const placesOf = (side: Side): number[] => {
    const [base, own, other] = [bare(chunk.base), bare(chunk[side]), bare(chunk[otherSide(side)])];
    return diff(base, own)
      .filter(({ from, to, afterFrom, afterTo }) => afterTo - afterFrom > to - from)
      .filter(({ afterFrom, afterTo }) =>
        own.slice(afterFrom, afterTo).some((line) => line && kept.includes(line) && !other.includes(line)),
      )
      .map(({ to }) => to);
  };
  return placesOf('local').some((place) => placesOf('remote').includes(place));
}
