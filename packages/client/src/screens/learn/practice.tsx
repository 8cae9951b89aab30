import type { DealLanguage } from '@mergerace/shared/puzzle/deal-language';
import type { JSX } from 'preact';
import { rich, t } from '../../i18n/learn.ts';
import { getCatalog } from '../../session/api.ts';
import { progress } from '../../session/progress.ts';
import { RoomButton } from '../parts/room-button.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName, languageName } from '../parts/words.ts';

/** Offers puzzles on the concepts that the player has missed, if there are any. */
export function Practice(): JSX.Element | null {
  const languages = useFetched(getCatalog).value?.languages;
  if (!languages) return null;
  const { language: wanted, lessons } = progress.value;
  const missedIn = (language: DealLanguage): string[] =>
    progress.value.missed.filter((concept) => languages[language].concepts.includes(concept));
  // A concept that was missed in the course may have no puzzle in the player's own language.
  const language = missedIn(wanted).length ? wanted : languages[wanted].course;
  const missed = missedIn(language);
  if (!missed.length) return null;
  return (
    <section class="card row spread">
      <p>
        {rich('missed', { concepts: missed.map(conceptName).join(', ') })}{' '}
        {language !== wanted &&
          t('practice-fallback', { wanted: languageName(wanted), language: languageName(language) })}
      </p>
      <RoomButton request={{ practice: missed, learned: lessons, language }}>{t('practise')}</RoomButton>
    </section>
  );
}
