import type { RoundPlan } from '@mergerace/shared/classroom/plan';
import { LIMITS } from '@mergerace/shared/limits';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TEACH } from '../../i18n/host.ts';
import { type Offer, RoundForm } from './round-form.tsx';

interface Props {
  offer: Offer;
  rounds: RoundPlan[];
  newRound: RoundPlan;
  onChange(rounds: RoundPlan[]): void;
  /** Stands beside the button that adds a round. */
  children?: ComponentChildren;
}

export function RoundList({ offer, rounds, newRound, onChange, children }: Props): JSX.Element {
  const [opened, open] = useState(rounds.length === 1 ? 0 : -1);
  const setRounds = (changed: RoundPlan[], toOpen = opened): void => {
    onChange(changed);
    open(toOpen);
  };
  return (
    <>
      <ol class="stack">
        {rounds.map((round, index) => (
          <RoundForm
            offer={offer}
            round={round}
            index={index}
            opened={index === opened}
            onToggle={() => open(index === opened ? -1 : index)}
            onChange={(change) => setRounds(rounds.with(index, { ...round, ...change }))}
            onRaise={
              index
                ? () => setRounds(rounds.toSpliced(index - 1, 2, round, rounds[index - 1] as RoundPlan), -1)
                : undefined
            }
            onRemove={rounds.length > 1 ? () => setRounds(rounds.toSpliced(index, 1), -1) : undefined}
          />
        ))}
      </ol>
      <p class="row spread">
        <button
          type="button"
          disabled={rounds.length >= LIMITS.rounds}
          onClick={() => setRounds([...rounds, newRound], rounds.length)}
        >
          {TEACH.t('add-round')}
        </button>
        {children}
      </p>
    </>
  );
}
