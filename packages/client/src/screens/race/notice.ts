import type { ChunkView, View } from '@mergerace/shared/match/view';
import type { Lines } from '@mergerace/shared/merge/lines';
import { SIDES } from '@mergerace/shared/merge/merge';
import { isInText } from '@mergerace/shared/puzzle/puzzle';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import { basisOf, chunkIn, kindAt } from '@mergerace/shared/puzzle/view';
import { listOf } from '../../i18n/catalog.ts';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/race.ts';
import { namePlace } from '../parts/file-choices.ts';
import type { Notice } from './feedback.tsx';
import { wholeNotice } from './whole/notice.ts';
import type { OpenFile } from './whole/open-file.ts';

export function noticeFor(view: View, proposing: boolean, editing: boolean, opened?: OpenFile): Notice {
  return { ...oneFileNotice(view, proposing, editing), ...wholeNotice(view, editing, opened) };
}

function oneFileNotice(
  { stage, puzzle, chunks, current }: View,
  proposing: boolean,
  editing: boolean,
): Notice {
  const imported = puzzle.source === 'imported';
  const basis = basisOf(puzzle);
  const whole = puzzle.kind === 'broken';
  if (editing && stage === 'resolve' && puzzle.kind === 'conflict')
    return { tone: 'plain', headline: t('typing'), detail: t('typing-detail', { basis }) };
  if (stage === 'merge') {
    const isConflict = puzzle.kind === 'conflict';
    return {
      tone: isConflict ? 'conflict' : 'plain',
      headline: t(isConflict ? 'conflict' : 'no-conflict'),
      detail: t('merge-detail'),
      touchDetail: t('merge-touch'),
    };
  }
  if (current === null) {
    const helped = chunks.some(({ status }) => status === 'revealed');
    const detail = !chunks.length ? 'landed-clean' : helped ? 'landed-helped' : 'landed-detail';
    return { tone: 'landed', headline: t('landed'), detail: t(detail, { basis }) };
  }
  if (stage === 'fix') {
    const misses = chunks[current]?.missed.length || 1;
    const unrecognised = isUnrecognised(chunks[current]?.report);
    const detail = t('fixing-detail', { whole, number: current + 1, imported, unrecognised, misses });
    return { tone: 'fixing', headline: t('fixing'), detail };
  }
  if (whole) return { tone: 'fixing', headline: t('broken'), detail: t('broken-detail') };

  const headline = t('remaining', { count: chunks.length - current });
  if (proposing) return { tone: 'plain', headline, detail: t('proposal-detail') };
  return { tone: 'plain', headline, detail: t('pick-detail'), touchDetail: t('pick-touch') };
}

/** For a first-time player: what to do, and what to look at. */
export function coachingFor({ stage, puzzle }: View): string {
  if (puzzle.kind !== 'conflict') return '';
  return stage === 'merge' ? t('coach-merge') : stage === 'resolve' ? t('coach-pick') : '';
}

function verdictOf({ report, status, points }: ChunkView, imported: boolean): string {
  if (!report || status === 'unresolved') return '';
  const { passed, fault, checks } = report;
  if (passed) return t('say-right', { imported, points: Math.max(0, points) });
  if (isUnrecognised(report)) return t('say-unrecognised');
  if (fault) return t('say-fault', { message: fault.message, line: fault.line ?? 0 });
  const { name = '', failure } = checks.find((check) => check.failure) ?? {};
  return imported || !failure ? t('say-differs') : t('say-failure', { name, ...failure });
}

const spoken = (lines: Lines): string => lines.join(' ').trim() || common('no-lines');

/** All that has changed, as a screen reader should say it. */
export function announcementFor(view: View, { headline, detail }: Notice): string {
  const { puzzle, chunks, current, judged, stage } = view;
  const parts = [t('say-notice', { headline, detail })];
  if (stage === 'merge') {
    const paths = puzzle.files?.flatMap(({ kind, path }) => (kind ? [path] : [])) ?? [puzzle.path];
    parts.unshift(t('say-pr', { number: view.pr + 1, path: listOf(paths) }));
    parts.push(...SIDES.map((side) => t('say-commit', { side, ...puzzle[side] })));
    if (puzzle.source === 'imported') parts.push(t('imported-note'));
    if (puzzle.proved) parts.push(t('proved-note'));
  }
  const last = judged === null ? undefined : chunks[judged];
  if (last) parts.unshift(verdictOf(last, puzzle.source === 'imported'));
  if (current !== null && puzzle.places) parts.push(`${namePlace(puzzle, current)}.`);
  if (current !== null && puzzle.kind === 'conflict' && isInText(kindAt(puzzle, current))) {
    const chunk = chunkIn(puzzle, current);
    parts.push(...SIDES.map((side) => t('say-side', { side, lines: spoken(chunk[side]) })));
    const { proposal, missed = [] } = chunks[current] ?? {};
    if (proposal && !missed.length) parts.push(t('say-proposal', { lines: spoken(proposal) }));
  }
  return parts.join(' ');
}
