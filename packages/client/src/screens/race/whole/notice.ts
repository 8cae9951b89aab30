import type { View } from '@mergerace/shared/match/view';
import { isChoice } from '@mergerace/shared/puzzle/puzzle';
import { kindAt } from '@mergerace/shared/puzzle/view';
import { canCarry } from '@mergerace/shared/puzzle/whole/choices';
import { t as race } from '../../../i18n/race.ts';
import { t } from '../../../i18n/whole.ts';
import { namePlace } from '../../parts/file-choices.ts';
import type { Notice } from '../feedback.tsx';
import type { OpenFile } from './open-file.ts';

/** An option of a message's `select` cannot have a slash. */
const PROBLEMS = {
  'modify/delete': 'modify',
  'rename/delete': 'rename',
  'rename/rename': 'names',
  binary: 'binary',
  generated: 'generated',
};

/** What a whole merge says otherwise than a single file does. */
export function wholeNotice(view: View, editing: boolean, opened?: OpenFile): Partial<Notice> {
  const { puzzle, stage, current, rebase } = view;
  const say = (tone: Notice['tone'], headline: string, detail: string): Notice => ({
    tone,
    headline,
    detail,
    touchDetail: undefined,
  });
  const position = { number: (rebase?.stop ?? 0) + 1, count: puzzle.commits?.length ?? 1 };
  if (stage === 'continue')
    return rebase?.isEmpty
      ? say('landed', t('empty'), t('empty-detail'))
      : say('landed', t('resolved', position), t('resolved-detail'));
  if (stage === 'merge' && rebase) return { headline: t('stopped', position) };
  if (current === null || !puzzle.places) return {};

  const kind = kindAt(puzzle, current);
  const { file, awaited } = opened ?? {};
  const tone = stage === 'fix' || kind === 'broken-tree' ? 'fixing' : 'plain';
  if (editing && file?.isEditable) return say(tone, t('editing', { path: file.path }), t('editing-detail'));
  if (stage === 'fix') {
    const misses = view.chunks[current]?.missed.length || 1;
    return say(
      tone,
      race('fixing'),
      t('fixing-detail', {
        place: namePlace(puzzle, current),
        imported: puzzle.source === 'imported',
        misses,
      }),
    );
  }
  if (kind === 'broken-tree') return say(tone, t('broken'), t('broken-detail'));
  if (file && awaited)
    return canCarry(kind) && puzzle.source !== 'imported'
      ? say(tone, t('reading', { path: file.path }), t('carrying-detail', { path: awaited.path }))
      : say(tone, t('reading', { path: file.path }), t('reading-detail', { path: awaited.path }));
  if (isChoice(kind))
    return say(
      'conflict',
      t('problem', { kind: PROBLEMS[kind] }),
      t('choose', { others: opened?.files.some((other) => !other.kind) ?? false }),
    );
  if (editing) return {};
  // Git does not count what only the checks can find.
  const count = puzzle.places.slice(current).filter((place) => place.kind !== 'broken-tree').length;
  return { headline: kind === 'add/add' ? t('both-added') : race('remaining', { count }) };
}
