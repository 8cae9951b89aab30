import { BUILT_IN_PACK, dealtLanguage, LEVELS, type Settings } from '@mergerace/shared/match/settings';
import type { DealLanguage } from '@mergerace/shared/puzzle/deal-language';
import { TIERS } from '@mergerace/shared/puzzle/tiers';
import type { JSX, TargetedEvent } from 'preact';
import { translatedName } from '../../i18n/catalog.ts';
import { t as common } from '../../i18n/common.ts';
import { rich, t } from '../../i18n/room.ts';
import { getCatalog } from '../../session/api.ts';
import { remember } from '../../session/progress.ts';
import { firstLanguageOf, languageChoices } from '../parts/language-field.tsx';
import { toggled } from '../parts/toggled.ts';
import { useFetched } from '../parts/use-fetched.ts';
import { languageName } from '../parts/words.ts';

interface Props {
  settings: Settings;
  /** Absent for all but the host. */
  onChange?: (change: Partial<Settings>) => void;
}

export function SettingsForm({ settings, onChange }: Props): JSX.Element {
  const { packs = [], levels = LEVELS, languages } = useFetched(getCatalog).value ?? {};
  const pack = packs.find(({ id }) => id === settings.pack);
  const offered = pack?.tiers ?? TIERS;
  const language = dealtLanguage(settings);
  const shown = { ...settings, language: language ?? 'default' };
  const isBuiltIn = settings.pack === BUILT_IN_PACK;
  // Only the generator makes pull requests that merge cleanly.
  const hasCleanMerges = isBuiltIn && language && languages?.[language].generated !== false;

  // A control shows what the room has agreed to, and changes when the room answers.
  const choose =
    (key: keyof Settings, changeTo: (value: string) => Partial<Settings>) =>
    ({ currentTarget: select }: TargetedEvent<HTMLSelectElement>) => {
      onChange?.(changeTo(select.value));
      select.value = String(shown[key]);
    };
  const chooseLanguage = choose('language', (value) => {
    const change = { language: value as DealLanguage };
    if (isBuiltIn) remember(change);
    return change;
  });
  const numbers = (
    label: string,
    key: 'length' | 'seconds' | 'conflictChance',
    values: number[],
    name: (value: number) => string,
  ) => (
    <label class="field">
      {label}
      <select value={settings[key]} onChange={choose(key, (value) => ({ [key]: Number(value) }))}>
        {[...new Set([...values, settings[key]])].map((value) => (
          <option value={value}>{name(value)}</option>
        ))}
      </select>
    </label>
  );
  const box = (label: string, checked: boolean, change: Partial<Settings>, disabled = false) => (
    <label>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onClick={(event) => {
          event.preventDefault();
          if (change.tiers?.length !== 0) onChange?.(change);
        }}
      />
      {label}
    </label>
  );

  return (
    <section class="card">
      <h2>{rich(onChange ? 'settings' : 'settings-by-host')}</h2>
      <fieldset class="settings" disabled={!onChange}>
        {packs.length > 1 && (
          <label class="field">
            {t('pack')}
            <select
              value={settings.pack}
              onChange={choose('pack', (id) => ({ pack: id, language: firstLanguageOf(id) }))}
            >
              {packs.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
        )}
        <fieldset class="choices">
          <legend>{t('tiers')}</legend>
          {TIERS.map((tier) =>
            box(
              t('tier', { tier }),
              settings.tiers.includes(tier),
              { tiers: toggled(settings.tiers, tier) },
              !offered.includes(tier),
            ),
          )}
        </fieldset>
        <div class="row">
          {languageChoices(pack).length > 0 && (
            <label class="field">
              {common('language')}
              <select value={shown.language} onChange={chooseLanguage}>
                {languageChoices(pack).map((choice) => (
                  <option value={choice}>{languageName(choice)}</option>
                ))}
              </select>
            </label>
          )}
          {numbers(t('length'), 'length', [1, 3, 5, 8, 12, 20], (count) => t('pull-requests', { count }))}
          {numbers(t('time'), 'seconds', [120, 300, 600, 1200, 0], (seconds) =>
            t('minutes', { minutes: seconds / 60 }),
          )}
          {hasCleanMerges &&
            numbers(t('conflicts'), 'conflictChance', [0.5, 0.75, 0.9, 1], (chance) =>
              t('chance', { chance }),
            )}
        </div>
        <fieldset class="choices">
          <legend>{t('opponents')}</legend>
          {levels.map((level) =>
            box(translatedName(level), settings.opponents.includes(level), {
              opponents: toggled(settings.opponents, level),
            }),
          )}
        </fieldset>
        <fieldset class="choices">
          <legend>{t('help')}</legend>
          {box(t('hints'), settings.hints, { hints: !settings.hints })}
          {box(t('ask'), settings.ask, { ask: !settings.ask })}
        </fieldset>
      </fieldset>
    </section>
  );
}
