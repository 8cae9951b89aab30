import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import type { RoomProps } from '../../session/session.ts';
import { Lazy } from '../parts/lazy.tsx';
import { Race } from '../race/race.tsx';
import { BetweenRounds } from './between-rounds.tsx';
import { TerminalRound } from './terminal-round.tsx';

/** Chooses what a learner's seat in a class shows now. */
export function LearnerScreen({
  session,
  state: snapshot,
  round,
}: RoomProps & { round?: number }): JSX.Element {
  const state = snapshot as LearnerView;
  if (round !== undefined || state.phase === 'lobby')
    return <BetweenRounds session={session} state={state} round={round} />;
  if (state.rounds[state.round - 1]?.isDuel)
    return (
      <Lazy
        key="duel"
        load={() => import('../duel/screens.tsx')}
        show={({ DuelRound }) => <DuelRound session={session} state={state} />}
      />
    );
  if (state.tasks) return <TerminalRound session={session} state={state} tasks={state.tasks} />;
  return <Race key={state.round} session={session} state={state} />;
}
