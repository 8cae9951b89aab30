import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import type { PackSummary } from '@mergerace/shared/protocol/catalog';
import {
  DEAL_LANGUAGES,
  type DealLanguage,
  type LanguageChoice,
} from '@mergerace/shared/puzzle/deal-language';
import type { JSX } from 'preact';
import { t } from '../../i18n/common.ts';
import { progress, remember } from '../../session/progress.ts';
import { languageName } from './words.ts';

/** The player's own language, which this browser remembers. */
export function LanguageField(): JSX.Element {
  return (
    <label class="field">
      {t('language')}
      <select
        value={progress.value.language}
        onChange={(event) => remember({ language: event.currentTarget.value as DealLanguage })}
      >
        {DEAL_LANGUAGES.map((language) => (
          <option value={language}>{languageName(language)}</option>
        ))}
      </select>
    </label>
  );
}

/** What a host can choose from for a pack. Empty if the pack leaves no choice. */
export function languageChoices(pack: PackSummary | undefined): readonly LanguageChoice[] {
  if (pack?.id === BUILT_IN_PACK) return DEAL_LANGUAGES;
  return pack && pack.languages.length > 1 ? ['default', ...pack.languages] : [];
}

/** The built-in pack starts in the player's language, and any other in all of its own. */
export function firstLanguageOf(pack: string): LanguageChoice {
  return pack === BUILT_IN_PACK ? progress.value.language : 'default';
}
