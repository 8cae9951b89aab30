import { type Lines, sameLines, toLines } from '../merge/lines.ts';
import { type Chunk, chunksOf, merge, type Side, VERSIONS } from '../merge/merge.ts';
import { applyPick, PICKS, type Pick, picksGiving } from '../merge/resolution.ts';
import { requireAnswerForEach } from './curated.ts';
import { searchFor } from './format-1-search.ts';
import type { Answer } from './key.ts';
import type { Commit } from './operation.ts';
import { oneStop, type Puzzle } from './puzzle.ts';
import { ContentError, type ImportedFile } from './puzzle-file.ts';
import type { OneFileTier } from './tiers.ts';
import { sameButForWhitespace } from './whitespace.ts';

export function picksMatching(path: string, chunk: Chunk, recorded: Lines): Pick[] {
  return PICKS.filter((pick) => sameButForWhitespace(path, applyPick(chunk, pick), recorded));
}

/** Only what was committed is right, so no imported puzzle is in tier 1. */
export function importedTier(accepted: readonly Pick[][]): OneFileTier {
  if (accepted.some((picks) => !picks.length)) return 4;
  return accepted.length === 1 ? 2 : 3;
}

/** Pairs a file's chunks with what was committed. Throws a `ContentError` where they disagree. */
export function importedPuzzle(id: string, file: ImportedFile, format = 1): Puzzle {
  const { title, tier, path, crlf, local, remote } = file;
  const texts = { base: file.base, local: local.text, remote: remote.text };
  const regions = merge(
    {
      base: toLines(texts.base),
      local: toLines(texts.local),
      remote: toLines(texts.remote),
    },
    searchFor(format),
  );
  const chunks = chunksOf(regions);
  requireAnswerForEach(chunks, file.answers);

  const answers = file.answers.map(({ recorded }, index) =>
    recordedAnswer(file, chunks[index] as Chunk, toLines(recorded)),
  );
  const fitting = importedTier(answers.map(({ accepted }) => accepted));
  if (tier !== fitting)
    throw new ContentError(['tier'], `these chunks and resolutions make a puzzle of tier ${fitting}`);

  const unterminated = VERSIONS.filter((version) => /[^\n]/.test(texts[version].slice(-1)));
  const stops = oneStop(
    { local, remote },
    {
      path,
      regions,
      endings: crlf || unterminated.length ? { crlf, unterminated } : undefined,
      conflicts: answers.map(() => ({ kind: 'content', proposal: null })),
    },
  );
  const key = { checks: [], modules: {}, answers };
  return { id, title, tier, source: 'imported', concepts: ['real-history'], operation: 'merge', stops, key };
}

type Origin = Record<Side, Commit> & { path: string; commit: string };

export function recordedAnswer(file: Origin, chunk: Chunk, recorded: Lines): Answer {
  const accepted = picksMatching(file.path, chunk, recorded);
  const [pick] = [...picksGiving(chunk, recorded), ...accepted];
  const action = pick ? describePick(file, chunk, pick) : describeText(chunk, recorded);
  return {
    accepted,
    solutions: accepted[0] && sameLines(applyPick(chunk, accepted[0]), recorded) ? [] : [recorded],
    mistakes: [],
    why: whyRecorded(file.commit, action),
  };
}

export function whyRecorded(commit: string, action: string): string {
  return `In commit ${commit.slice(0, 10)} the maintainers ${action}. Other resolutions may work too.`;
}

function describePick(file: Origin, chunk: Chunk, pick: Pick): string {
  const side: Side = pick.includes('local') ? 'local' : 'remote';
  const { branch } = file[side];
  if (pick !== side) return `kept both, with the lines of ${branch} first`;
  return chunk[side].length ? `kept the lines of ${branch}` : `kept the deletion made on ${branch}`;
}

function describeText({ local, remote }: Chunk, recorded: Lines): string {
  const written = recorded.filter((line) => line.trim());
  if (!written.length) return 'kept nothing of either branch';
  return written.every((line) => local.includes(line) || remote.includes(line))
    ? 'chose among the lines of the two branches'
    : 'wrote lines that neither branch has';
}
