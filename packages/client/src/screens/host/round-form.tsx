import type { RoundPlan } from '@mergerace/shared/classroom/plan';
import { LIMITS } from '@mergerace/shared/limits';
import type { Level } from '@mergerace/shared/match/settings';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toggled } from '../parts/toggled.ts';
import { conceptName, count } from '../parts/words.ts';
import { PuzzlePicker } from './puzzle-picker.tsx';

/** What this server lets a host choose from, and the key that it was asked with. */
export interface Offer extends ClassOptions {
  levels: Level[];
  secret: string;
}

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

const SWITCHES = [
  ['scored', 'Counts for the score'],
  ['hints', 'Hints'],
  ['ask', 'Ask the AI'],
  ['terminal', 'In a terminal'],
] as const;

function summaryOf({ puzzles, length, seconds, scored, opponent, hints, terminal }: RoundPlan): string {
  return [
    count(puzzles.length || length, 'puzzle'),
    seconds ? count(seconds / 60, 'minute') : 'untimed',
    !scored && 'warm-up',
    terminal ? 'in a terminal' : hints && 'hints',
    !terminal && opponent && `${opponent} AI`,
  ]
    .filter(Boolean)
    .join(' · ');
}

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
  const named = (action: string): string => `${action} round ${index + 1}`;
  return (
    <li class="card round">
      <div class="row">
        <p class="grows">
          <b>
            {index + 1}. <bdi>{round.title}</bdi>
          </b>{' '}
          <span class="muted">{summaryOf(round)}</span>
        </p>
        {onRaise && (
          <button type="button" class="small" aria-label={named('Move up')} onClick={onRaise}>
            ↑
          </button>
        )}
        {onRemove && (
          <button type="button" class="small" aria-label={named('Remove')} onClick={onRemove}>
            Remove
          </button>
        )}
        <button
          type="button"
          class="small"
          aria-label={named(opened ? 'Done with' : 'Edit')}
          aria-expanded={opened}
          onClick={onToggle}
        >
          {opened ? 'Done' : 'Edit'}
        </button>
      </div>
      {opened ? (
        <Fields offer={offer} round={round} onChange={onChange} />
      ) : (
        round.notes && <p class="muted">{round.notes}</p>
      )}
    </li>
  );
}

function Fields({ offer, round, onChange }: Pick<Props, 'offer' | 'round' | 'onChange'>): JSX.Element {
  const [picking, setPicking] = useState(false);
  const pack = offer.packs.find(({ id }) => id === round.pack) as Offer['packs'][number];
  const concepts = [...new Set(pack.puzzles.flatMap((puzzle) => puzzle.concepts))].sort();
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
          Round title
          <input
            value={round.title}
            maxLength={80}
            onInput={(event) => onChange({ title: event.currentTarget.value })}
          />
        </label>
        {offer.packs.length > 1 &&
          select(
            'Pack',
            round.pack,
            offer.packs.map(({ id, name }) => [id, name]),
            (id) => ({ pack: id, puzzles: [], concepts: [], tiers: [] }),
          )}
        {select(
          'Time',
          round.seconds,
          minutes.map((span) => [span * 60, span ? count(span, 'minute') : 'Untimed']),
          (seconds) => ({ seconds }),
        )}
        {select<Level | null>(
          'AI opponent',
          round.opponent,
          [[null, 'None'], ...offer.levels.map((level): [Level, string] => [level, level])],
          (opponent) => ({ opponent }),
        )}
        {!round.puzzles.length && select('Puzzles', round.length, lengths, (length) => ({ length }))}
      </div>
      <div class="choices">
        {SWITCHES.map(([key, label]) => box(label, round[key], { [key]: !round[key] }))}
      </div>
      {round.puzzles.length ? (
        <ol class="row">
          {round.puzzles.map((id) => (
            <li class="tag">{pack.puzzles.find((puzzle) => puzzle.id === id)?.title}</li>
          ))}
        </ol>
      ) : (
        <>
          <fieldset class="choices dense">
            <legend>Deal puzzles of these tiers</legend>
            {pack.tiers.map((tier) =>
              box(`tier ${tier}`, round.tiers.includes(tier), {
                tiers: toggled(round.tiers, tier),
                concepts: [],
              }),
            )}
          </fieldset>
          <fieldset class="choices dense">
            <legend>Or on these concepts</legend>
            {concepts.map((concept) =>
              box(conceptName(concept), round.concepts.includes(concept), {
                concepts: toggled(round.concepts, concept),
                tiers: [],
              }),
            )}
          </fieldset>
        </>
      )}
      <p class="row">
        <button type="button" onClick={() => setPicking(true)}>
          {round.puzzles.length ? 'Preview or change the puzzles' : 'Or choose single puzzles'}
        </button>
        {round.puzzles.length > 0 && (
          <button type="button" onClick={() => onChange({ puzzles: [] })}>
            Deal by tier or concept
          </button>
        )}
      </p>
      <label class="field">
        Notes, which only you see
        <textarea
          rows={3}
          maxLength={2000}
          value={round.notes}
          onInput={(event) => onChange({ notes: event.currentTarget.value })}
        />
      </label>
      {picking && (
        <PuzzlePicker
          pack={pack}
          secret={offer.secret}
          chosen={round.puzzles}
          onChange={(puzzles) => onChange({ puzzles })}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
