import type { Attempt } from '@mergerace/shared/match/racer';
import type { ChunkReview } from '@mergerace/shared/match/review';
import type { Chunk } from '@mergerace/shared/merge/merge';
import { type Pick as ChunkPick, PICKS, picksGiving } from '@mergerace/shared/merge/resolution';
import { isInText } from '@mergerace/shared/puzzle/puzzle';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import type { Place } from '@mergerace/shared/puzzle/whole/view';
import { listOf } from '../../i18n/catalog.ts';
import { t } from '../../i18n/review.ts';
import { t as whole } from '../../i18n/whole.ts';
import { nameChoice } from '../parts/file-choices.ts';

type Sides = Pick<PuzzleView, 'local' | 'remote' | 'source'>;

/** In a class the sides are swapped for some, so only the branch means the same to everybody. */
function namePick(pick: ChunkPick, { local, remote }: Sides): string {
  return t(pick, { local: local.branch, remote: remote.branch });
}

/** What the racer did. Where several acts give the same lines, it is the one that they chose. */
export function nameAttempt(
  { by, lines, edits }: Pick<Attempt, 'by' | 'lines' | 'edits'>,
  chunk: Chunk,
  sides: Sides,
  place?: Place,
): string {
  if (by === 'skip') return whole('skipped');
  if (by === 'avoided') return whole('avoided');
  if (place?.kind === 'broken-tree' && !edits) return whole('no-edit');
  if (place && (edits || !isInText(place.kind))) return nameChoice(place, chunk, { lines, edits }).name;
  if (by === 'approved' || by === 'typed') return t(by);
  // The AI may have had the sides the other way round, and its advice is lines and no pick.
  const picks = picksGiving(chunk, lines);
  const pick = picks.find((other) => other === by) ?? picks[0];
  return pick ? namePick(pick, sides) : t('typed');
}

export function nameAnswer(
  { accepted, proposal }: Pick<ChunkReview, 'accepted' | 'proposal'>,
  sides: Sides,
): string {
  if (proposal?.right) return t('approve');
  if (accepted.length === PICKS.length) return t('any-pick');
  if (!accepted.length) return t(sides.source === 'imported' ? 'typed' : 'typed-example');
  return listOf(
    accepted.map((pick) => namePick(pick, sides)),
    'disjunction',
  );
}
