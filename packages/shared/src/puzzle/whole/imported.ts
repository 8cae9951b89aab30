import { toLines } from '../../merge/lines.ts';
import { applyPick, MIRRORED, picksGiving } from '../../merge/resolution.ts';
import { recordedAnswer, whyRecorded } from '../imported.ts';
import type { Answer } from '../key.ts';
import { conflictsIn, isInText, type Puzzle } from '../puzzle.ts';
import { ContentError } from '../puzzle-file.ts';
import { picksFor, regenerated } from './choices.ts';
import type { ImportedMergeFile } from './merge-file.ts';
import { committed, requireAnswers, requirePlayable, stopOf } from './stops.ts';

/** Pairs a merge's conflicts with what was committed. Throws a `ContentError` where they disagree. */
export function importedMerge(id: string, file: ImportedMergeFile): Puzzle {
  const { title, tier, commit } = file;
  const base = committed(new Map(), file.base, ['base']);
  const local = committed(base, file.local.files, ['local', 'files']);
  const remote = committed(base, file.remote.files, ['remote', 'files']);
  requirePlayable([base, local, remote]);
  const stop = stopOf(file.local, file.remote, { base, local, remote });
  requireAnswers(stop, file.answers, 0);
  const conflicts = conflictsIn(stop);

  const answers = file.answers.map((entry, index): Answer => {
    const conflict = conflicts[index];
    if (!conflict) throw new ContentError(['answers', index], 'no conflict is left for this answer');
    const { kind, chunk } = conflict;
    const { path } = conflict.file;
    if ('recorded' in entry && isInText(kind)) {
      const lines = toLines(entry.recorded);
      const answer = recordedAnswer({ ...stop, path, commit }, chunk, lines);
      return entry.notes ? { ...answer, solutions: [lines, [...toLines(entry.notes), ...lines]] } : answer;
    }
    if ('recorded' in entry && kind === 'generated') {
      const why = whyRecorded(commit, 'committed a new lock file, which is generated and never picked');
      return { accepted: [], solutions: [regenerated(path)], mistakes: [], generated: entry.recorded, why };
    }
    if (!('kept' in entry) || isInText(kind) || kind === 'generated' || !picksFor(kind).includes(entry.kept))
      throw new ContentError(['answers', index], `this is no answer to a conflict of kind ${kind}`);
    const kept = applyPick(chunk, entry.kept);
    const why = whyRecorded(commit, kept.length ? `kept ${kept.join(' and ')}` : 'deleted the file');
    // Two files that both stay have no order.
    const isBoth = entry.kept === 'both-local-first';
    const accepted = isBoth ? [entry.kept, MIRRORED[entry.kept]] : picksGiving(chunk, kept);
    return { accepted, solutions: [], mistakes: [], why };
  });
  const stops = [{ ...stop, numbers: [...answers.keys()] }];
  const key = { checks: [], modules: {}, answers };
  return {
    id,
    title,
    tier,
    source: 'imported',
    concepts: ['real-whole-merges'],
    operation: 'merge',
    stops,
    key,
  };
}
