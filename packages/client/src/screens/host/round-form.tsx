import type { RoundPlan } from '@mergerace/shared/classroom/plan';
import { LIMITS } from '@mergerace/shared/limits';
import { dealtLanguage, type Level } from '@mergerace/shared/match/settings';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import type { LanguageChoice } from '@mergerace/shared/puzzle/deal-language';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { translatedName } from '../../i18n/catalog.ts';
import { t as common } from '../../i18n/common.ts';
import { t as duels } from '../../i18n/duel-class.ts';
import { TEACH } from '../../i18n/host.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { firstLanguageOf, languageChoices } from '../parts/language-field.tsx';
import { toggled } from '../parts/toggled.ts';
import { conceptName, languageName } from '../parts/words.ts';
import { AnswerSecrecy } from './answer-secrecy.tsx';
import { PuzzlePicker } from './puzzle-picker.tsx';
import { traitsOf } from './round-traits.ts';

const { t } = TEACH;

/** What this server lets a host choose from, and the key that it was asked with. */
export interface Offer extends ClassOptions {
  levels: Level[];
  secret: string;
  /** The route that gave it. */
  path: string;
  /** Homework has no clock, no opponent and no AI to ask. */
  isHomework?: boolean;
}

type OfferedPack = Offer['packs'][number];

interface Props {
  offer: Offer;
  round: RoundPlan;
  index: number;
  opened: boolean;
  onToggle: () => void;
  onChange: (change: Partial<RoundPlan>) => void;
  onRaise?: () => void;
  onRemove?: () => void;
}

const SWITCHES = ['scored', 'hints', 'ask', 'terminal'] as const;

export function RoundForm({
  offer,
  round,
  index,
  opened,
  onToggle,
  onChange,
  onRaise,
  onRemove,
}: Props): JSX.Element {
  const number = index + 1;
  const pack = offer.packs.find(({ id }) => id === round.pack);
  return (
    <li class="card round">
      <div class="row">
        <p class="grows">
          <b>
            {number}. <bdi>{round.title}</bdi>
          </b>{' '}
          <span class="muted">{traitsOf(round.puzzles.length || round.length, round)}</span>
        </p>
        {onRaise && (
          <button type="button" class="small" aria-label={t('move-up', { number })} onClick={onRaise}>
            ↑
          </button>
        )}
        <button
          type="button"
          class="small"
          aria-label={t(opened ? 'done-with-round' : 'edit-round', { number })}
          aria-expanded={opened}
          onClick={onToggle}
        >
          {t(opened ? 'done' : 'edit')}
        </button>
      </div>
      {!pack && <p class="error">{t('pack-gone', { pack: round.pack })}</p>}
      {opened ? (
        <>
          <Fields offer={offer} pack={pack ?? missingPack(round.pack)} round={round} onChange={onChange} />
          {onRemove && (
            <div>
              <ConfirmButton action={t('remove')} warning={t('remove-warning')} onConfirm={onRemove} />
            </div>
          )}
        </>
      ) : (
        round.notes && <p class="muted">{round.notes}</p>
      )}
    </li>
  );
}

/** Stands in for a pack that a stored draft names and the server no longer has. */
function missingPack(id: string): OfferedPack {
  return { id, name: id, classOnly: false, tiers: [], languages: [], puzzles: [], duels: [] };
}

/** Puzzles, or one of the pack's duels. A stored draft may name one that the pack no longer has. */
function playChoices(pack: OfferedPack, chosen: string | undefined): [string | undefined, string][] {
  const choices = new Map<string | undefined, string>([[undefined, duels('play-puzzles')]]);
  for (const { id, title, language, rounds } of pack.duels.toSorted((a, b) =>
    a.language.localeCompare(b.language),
  ))
    choices.set(
      id,
      duels('play-duel', { title, rounds, language: languageName(language as LanguageChoice) }),
    );
  if (!choices.has(chosen)) choices.set(chosen, duels('duel-gone', { id: chosen ?? '' }));
  return [...choices];
}

type FieldsProps = Pick<Props, 'offer' | 'round' | 'onChange'> & { pack: OfferedPack };

function Fields({ offer, pack, round, onChange }: FieldsProps): JSX.Element {
  const [picking, setPicking] = useState(false);
  const isDuel = round.duel !== undefined;
  const packs = [...new Set([...offer.packs, pack])];
  const levels = [...new Set([null, ...offer.levels, round.opponent])];
  const titles = new Map(pack.puzzles.map(({ id, title }) => [id, title]));
  // A round goes by its duel's title, until the host gives it one.
  const titleFor = (duel: string | undefined): string =>
    pack.duels.find(({ id }) => id === duel)?.title ?? t('new-round');
  const language = dealtLanguage(round);
  const puzzles = pack.puzzles.filter((puzzle) => !language || (puzzle.language ?? language) === language);
  const concepts = [...new Set(puzzles.flatMap((puzzle) => puzzle.concepts))].sort();
  const select = <T,>(
    label: string,
    value: T,
    options: [T, string][],
    change: (value: T) => Partial<RoundPlan>,
  ) => (
    <label class="field">
      {label}
      <select onChange={(event) => onChange(change(options[event.currentTarget.selectedIndex]?.[0] as T))}>
        {options.map(([option, name]) => (
          <option selected={option === value}>{name}</option>
        ))}
      </select>
    </label>
  );
  const box = (label: string, checked: boolean, change: Partial<RoundPlan>) => (
    <label>
      <input type="checkbox" checked={checked} onChange={() => onChange(change)} />
      {label}
    </label>
  );
  const minutes = [...new Set([0, 2, 3, 4, 5, 8, 10, 15, 20, 30, round.seconds / 60])];
  const lengths = Array.from({ length: LIMITS.length }, (_, at): [number, string] => [
    at + 1,
    String(at + 1),
  ]);

  return (
    <>
      <div class="row ends">
        <label class="field grows">
          {t('round-title')}
          <input
            value={round.title}
            maxLength={80}
            onInput={(event) => onChange({ title: event.currentTarget.value })}
          />
        </label>
        {packs.length > 1 &&
          select(
            t('pack'),
            round.pack,
            packs.map(({ id, name }) => [id, name]),
            (id) => ({
              pack: id,
              language: firstLanguageOf(id),
              puzzles: [],
              concepts: [],
              tiers: [],
              duel: undefined,
            }),
          )}
        {!offer.isHomework &&
          (pack.duels.length > 0 || isDuel) &&
          select(duels('play'), round.duel, playChoices(pack, round.duel), (duel) => ({
            duel,
            terminal: false,
            title: round.title === titleFor(round.duel) ? titleFor(duel) : round.title,
          }))}
        {!isDuel &&
          languageChoices(pack).length > 0 &&
          select(
            common('language'),
            language ?? 'default',
            languageChoices(pack).map((choice) => [choice, languageName(choice)]),
            (choice) => ({ language: choice, puzzles: [], concepts: [] }),
          )}
        {!offer.isHomework &&
          select(
            t('time'),
            round.seconds,
            minutes.map((span) => [span * 60, span ? t('minutes', { minutes: span }) : t('untimed')]),
            (seconds) => ({ seconds }),
          )}
        {!offer.isHomework &&
          select<Level | null>(
            t('opponent'),
            round.opponent,
            levels.map((level) => [
              level,
              level ? translatedName(level) : isDuel ? duels('usual-level') : t('no-opponent'),
            ]),
            (opponent) => ({ opponent }),
          )}
        {!isDuel &&
          !round.puzzles.length &&
          select(t('puzzles'), round.length, lengths, (length) => ({ length }))}
      </div>
      <AnswerSecrecy classOnly={pack.classOnly} inCourse={offer.path !== 'class-options'} />
      <div class="choices">
        {SWITCHES.filter((key) => (isDuel ? key === 'scored' : key !== 'ask' || !offer.isHomework)).map(
          (key) => box(t(key), round[key], { [key]: !round[key] }),
        )}
      </div>
      {isDuel ? (
        <p class="muted">{duels('duel-note')}</p>
      ) : round.puzzles.length ? (
        <ol class="row">
          {round.puzzles.map((id) => (
            <li class="tag">{titles.get(id) ?? t('puzzle-gone', { id })}</li>
          ))}
        </ol>
      ) : (
        <>
          <fieldset class="choices dense">
            <legend>{t('by-tier')}</legend>
            {pack.tiers.map((tier) =>
              box(t('tier', { tier }), round.tiers.includes(tier), {
                tiers: toggled(round.tiers, tier),
                concepts: [],
              }),
            )}
          </fieldset>
          <fieldset class="choices dense">
            <legend>{t('by-concept')}</legend>
            {concepts.map((concept) =>
              box(conceptName(concept), round.concepts.includes(concept), {
                concepts: toggled(round.concepts, concept),
                tiers: [],
              }),
            )}
          </fieldset>
        </>
      )}
      {!isDuel && (
        <p class="row">
          <button type="button" disabled={!titles.size} onClick={() => setPicking(true)}>
            {round.puzzles.length ? t('change-puzzles') : t('choose-puzzles')}
          </button>
          {round.puzzles.length > 0 && (
            <button type="button" onClick={() => onChange({ puzzles: [] })}>
              {t('deal-instead')}
            </button>
          )}
        </p>
      )}
      <label class="field">
        {t('notes')}
        <textarea
          rows={3}
          maxLength={2000}
          value={round.notes}
          onInput={(event) => onChange({ notes: event.currentTarget.value })}
        />
      </label>
      {picking && (
        <PuzzlePicker
          pack={{ ...pack, puzzles }}
          offer={offer}
          chosen={round.puzzles.filter((id) => titles.has(id))}
          onChange={(puzzles) => onChange({ puzzles })}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
