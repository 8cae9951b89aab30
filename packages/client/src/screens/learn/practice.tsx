import type { JSX } from 'preact';
import { rich, t } from '../../i18n/learn.ts';
import { getCatalog } from '../../session/api.ts';
import { progress } from '../../session/progress.ts';
import { RoomButton } from '../parts/room-button.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName } from '../parts/words.ts';

/** Offers puzzles on the concepts that the player has missed, if there are any. */
export function Practice(): JSX.Element | null {
  const taught = useFetched(getCatalog).value?.concepts ?? [];
  const missed = progress.value.missed.filter((concept) => taught.includes(concept));
  if (!missed.length) return null;
  return (
    <section class="card row spread">
      <p>{rich('missed', { concepts: missed.map(conceptName).join(', ') })}</p>
      <RoomButton request={{ practice: missed, learned: progress.value.lessons }}>{t('practise')}</RoomButton>
    </section>
  );
}
