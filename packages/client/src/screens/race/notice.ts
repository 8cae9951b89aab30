import type { ChunkView, View } from '@mergerace/shared/match/view';
import { type Chunk, chunksOf, SIDES } from '@mergerace/shared/merge/merge';
import { describeFailure } from '@mergerace/shared/puzzle/report';
import { count } from '../parts/words.ts';

export interface Notice {
  tone: 'plain' | 'conflict' | 'fixing' | 'landed';
  headline: string;
  detail: string;
  /** The detail for a screen with no keyboard, where it differs. */
  touchDetail?: string;
}

const PICK_KEYS = 'Ctrl+L local / Ctrl+R remote / Ctrl+B both';

export function noticeFor({ stage, puzzle, chunks, current }: View, proposing: boolean): Notice {
  if (stage === 'merge') {
    const isConflict = puzzle.kind === 'conflict';
    const headline = isConflict ? 'MERGE CONFLICT' : 'No conflicts';
    return {
      tone: isConflict ? 'conflict' : 'plain',
      headline,
      detail: 'Ctrl+A to auto-merge',
      touchDetail: 'tap Auto-merge',
    };
  }
  if (current === null) {
    const helped = chunks.some(({ status }) => status === 'revealed');
    const detail = !chunks.length
      ? 'it merged cleanly'
      : helped
        ? 'with the answer filled in for you'
        : 'all checks pass';
    return { tone: 'landed', headline: 'Pull request landed', detail };
  }
  if (stage === 'fix') {
    const what = puzzle.kind === 'broken' ? 'the file' : `conflict ${current + 1}`;
    const last = (chunks[current]?.missed.length ?? 0) > 1 ? ', one more try' : '';
    return { tone: 'fixing', headline: 'FIXING', detail: `${what} fails a check: resolve it again${last}` };
  }
  if (puzzle.kind === 'broken')
    return {
      tone: 'fixing',
      headline: 'Merged cleanly, but the checks fail',
      detail: 'find the fault in RESULT, and mend it',
    };

  const headline = `${count(chunks.length - current, 'conflict')} remaining`;
  if (proposing)
    return {
      tone: 'plain',
      headline,
      detail: 'a machine wrote the outlined lines in RESULT: approve or reject them',
    };
  return { tone: 'plain', headline, detail: PICK_KEYS, touchDetail: 'keep local, remote or both' };
}

/** For a first-time player: what to do, and what to look at. */
export function coachingFor({ stage, puzzle, current }: View): string {
  if (stage === 'merge' && puzzle.kind === 'conflict') {
    return 'Two branches changed this file. **LOCAL** is the one you are on, and **REMOTE** is the other side (not the server). Start with **Auto-merge**: git fills RESULT with all that it can merge alone.';
  }
  if (stage !== 'resolve' || current === null || puzzle.kind === 'broken') return '';
  return 'Git cannot decide the **outlined** lines. Read the two commit messages above the panels, then keep the text that does what both meant. **Show base** tells you who changed what.';
}

function verdictOf({ report, status, points }: ChunkView): string {
  if (!report || status === 'unresolved') return '';
  return report.passed
    ? `Right${points > 0 ? `, ${points} points` : ''}.`
    : `Wrong: ${describeFailure(report)}.`;
}

/** All that has changed, as a screen reader should say it. */
export function announcementFor(view: View, notice: Notice): string {
  const { puzzle, chunks, current, judged, stage } = view;
  const parts = [`${notice.headline}: ${notice.detail}.`];
  if (stage === 'merge') {
    parts.unshift(`Pull request ${view.pr + 1}, ${puzzle.path}.`);
    parts.push(...SIDES.map((side) => `${side}, ${puzzle[side].branch}: ${puzzle[side].message}.`));
  }
  const last = judged === null ? undefined : chunks[judged];
  if (last) parts.unshift(verdictOf(last));
  if (current !== null && puzzle.kind === 'conflict') {
    const chunk = chunksOf(puzzle.regions)[current] as Chunk;
    parts.push(...SIDES.map((side) => `${side} has: ${chunk[side].join(' ').trim() || 'no lines'}.`));
    const { proposal, missed = [] } = chunks[current] ?? {};
    if (proposal && !missed.length)
      parts.push(`The machine proposes: ${proposal.join(' ').trim() || 'no lines'}.`);
  }
  return parts.join(' ');
}
