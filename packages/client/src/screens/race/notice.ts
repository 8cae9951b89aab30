import type { ChunkView, View } from '@mergerace/shared/match/view';
import { SIDES } from '@mergerace/shared/merge/merge';
import { RECORDED_CHECK } from '@mergerace/shared/puzzle/recorded';
import { describeFailure } from '@mergerace/shared/puzzle/verdict';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import { count } from '../parts/words.ts';

export interface Notice {
  tone: 'plain' | 'conflict' | 'fixing' | 'landed';
  headline: string;
  detail: string;
  /** The detail for a screen with no keyboard, where it differs. */
  touchDetail?: string;
}

export const IMPORTED_NOTE =
  'A real merge, with no checks to run. Your answer counts if it matches what was committed, though other answers may be right too.';

const PICK_KEYS = 'Ctrl+L local / Ctrl+R remote / Ctrl+B both';

export function noticeFor(
  { stage, puzzle, chunks, current }: View,
  proposing: boolean,
  editing: boolean,
): Notice {
  const isImported = puzzle.source === 'imported';
  if (editing && stage === 'resolve' && puzzle.kind === 'conflict') {
    const detail = isImported
      ? 'your text is compared with what was committed, whitespace aside'
      : 'any text that passes the checks is right';
    return { tone: 'plain', headline: 'Typing', detail };
  }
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
        : isImported
          ? RECORDED_CHECK
          : 'all checks pass';
    return { tone: 'landed', headline: 'Pull request landed', detail };
  }
  if (stage === 'fix') {
    const what = puzzle.kind === 'broken' ? 'the file' : `conflict ${current + 1}`;
    const tries = (chunks[current]?.missed.length ?? 0) > 1 ? 'one more try' : 'try again';
    const fault = isImported ? 'is not what was committed' : 'fails a check';
    return { tone: 'fixing', headline: 'FIXING', detail: `${what} ${fault}: ${tries}` };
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
  return { tone: 'plain', headline, detail: PICK_KEYS, touchDetail: 'choose what to keep' };
}

/** For a first-time player: what to do, and what to look at. */
export function coachingFor({ stage, puzzle, current }: View): string {
  if (stage === 'merge' && puzzle.kind === 'conflict') {
    return '**LOCAL** is where you stand, and **REMOTE** is the other side (not the server). Start with **Auto-merge**: git fills RESULT with all that it can merge alone.';
  }
  if (stage !== 'resolve' || current === null || puzzle.kind === 'broken') return '';
  return 'Git cannot decide the **outlined** lines. Read both commit messages, and keep what both meant.';
}

function verdictOf({ report, status, points }: ChunkView, isImported: boolean): string {
  if (!report || status === 'unresolved') return '';
  if (report.passed)
    return `${isImported ? `That ${RECORDED_CHECK}` : 'Right'}${points > 0 ? `, ${points} points` : ''}.`;
  return isImported && !report.fault
    ? 'That differs from what was committed.'
    : `Wrong: ${describeFailure(report)}.`;
}

/** All that has changed, as a screen reader should say it. */
export function announcementFor(view: View, notice: Notice): string {
  const { puzzle, chunks, current, judged, stage } = view;
  const parts = [`${notice.headline}: ${notice.detail}.`];
  if (stage === 'merge') {
    parts.unshift(`Pull request ${view.pr + 1}, ${puzzle.path}.`);
    parts.push(...SIDES.map((side) => `${side}, ${puzzle[side].branch}: ${puzzle[side].message}.`));
    if (puzzle.source === 'imported') parts.push(IMPORTED_NOTE);
  }
  const last = judged === null ? undefined : chunks[judged];
  if (last) parts.unshift(verdictOf(last, puzzle.source === 'imported'));
  if (current !== null && puzzle.kind === 'conflict') {
    const chunk = chunkIn(puzzle, current);
    parts.push(...SIDES.map((side) => `${side} has: ${chunk[side].join(' ').trim() || 'no lines'}.`));
    const { proposal, missed = [] } = chunks[current] ?? {};
    if (proposal && !missed.length)
      parts.push(`The machine proposes: ${proposal.join(' ').trim() || 'no lines'}.`);
  }
  return parts.join(' ');
}
