import { BUILT_IN_PACK, LEVELS, type Settings } from '@mergerace/shared/match/settings';
import { TIERS, type Tier } from '@mergerace/shared/puzzle/tiers';
import type { JSX } from 'preact';
import { getCatalog } from '../session/api.ts';
import { toggled } from './parts/toggled.ts';
import { useFetched } from './parts/use-fetched.ts';
import { count } from './parts/words.ts';

const TIER_NAMES: Record<Tier, string> = { 1: 'any pick', 2: 'one to judge', 3: 'several', 4: 'typing' };

interface Props {
  settings: Settings;
  /** Absent for all but the host. */
  onChange?: (change: Partial<Settings>) => void;
}

export function SettingsForm({ settings, onChange }: Props): JSX.Element {
  const { packs = [], levels = LEVELS } = useFetched(getCatalog).value ?? {};
  const offered = packs.find(({ id }) => id === settings.pack)?.tiers ?? TIERS;

  const numbers = (
    label: string,
    key: 'length' | 'seconds' | 'conflictChance',
    values: number[],
    name: (value: number) => string,
  ) => (
    <label class="field">
      {label}
      <select
        value={settings[key]}
        onChange={(event) => onChange?.({ [key]: Number(event.currentTarget.value) })}
      >
        {[...new Set([...values, settings[key]])].map((value) => (
          <option value={value}>{name(value)}</option>
        ))}
      </select>
    </label>
  );
  // The box shows what the room has agreed to, and changes when the room answers.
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
      <h2>
        Settings <span class="muted">{!onChange && 'chosen by the host'}</span>
      </h2>
      <fieldset class="settings" disabled={!onChange}>
        {packs.length > 1 && (
          <label class="field">
            Pack
            <select
              value={settings.pack}
              onChange={(event) => onChange?.({ pack: event.currentTarget.value })}
            >
              {packs.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
        )}
        <fieldset class="choices">
          <legend>Tiers</legend>
          {TIERS.map((tier) =>
            box(
              `${tier} · ${TIER_NAMES[tier]}`,
              settings.tiers.includes(tier),
              { tiers: toggled(settings.tiers, tier) },
              !offered.includes(tier),
            ),
          )}
        </fieldset>
        <div class="row">
          {numbers('Length', 'length', [1, 3, 5, 8, 12, 20], (length) => count(length, 'pull request'))}
          {numbers('Time', 'seconds', [120, 300, 600, 1200, 0], (seconds) =>
            seconds ? count(seconds / 60, 'minute') : 'Untimed',
          )}
          {settings.pack === BUILT_IN_PACK &&
            numbers(
              'Conflicts',
              'conflictChance',
              [0.5, 0.75, 0.9, 1],
              (chance) => `${Math.round(chance * 100)}%`,
            )}
        </div>
        <fieldset class="choices">
          <legend>AI opponents</legend>
          {levels.map((level) =>
            box(level, settings.opponents.includes(level), { opponents: toggled(settings.opponents, level) }),
          )}
        </fieldset>
        <fieldset class="choices">
          <legend>Help, at a cost in points</legend>
          {box('Hints', settings.hints, { hints: !settings.hints })}
          {box('Ask the AI', settings.ask, { ask: !settings.ask })}
        </fieldset>
      </fieldset>
    </section>
  );
}
