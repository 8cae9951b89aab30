import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import type { Session } from '../../session/session.ts';
import { Page } from '../parts/page.tsx';
import { Steps } from '../parts/steps.tsx';
import { PuzzleCard } from '../review/puzzle-card.tsx';

/** Where a learner waits, with their own review of any round that they have played. */
export function BetweenRounds({ session, state }: { session: Session; state: LearnerView }): JSX.Element {
  const review = session.review.value;
  const me = review?.standings.find(({ id }) => id === session.seat.value);
  const moreToCome = state.rounds.some((round) => round.state === 'waiting');
  const status = state.deadline
    ? 'You have finished the homework.'
    : moreToCome
      ? 'The host starts the next round. Keep this page open.'
      : 'The class is over.';
  return (
    <Page title={state.title} crumb="class" class="results">
      <div class="row spread">
        <h1>
          <bdi>{state.title}</bdi>
        </h1>
        <p class="lead">
          <bdi>{state.seats[session.seat.value]?.nickname}</bdi>{' '}
          <span class="muted">· {state.total.toLocaleString('en')} points</span>
        </p>
      </div>
      <p class="lead muted" role="status">
        {status}
      </p>
      {review ? (
        <>
          <nav class="row" aria-label="Your reviews">
            {state.rounds.map(
              ({ title, reviewable }, round) =>
                reviewable && (
                  <button
                    type="button"
                    class="small"
                    aria-pressed={review.round === round + 1}
                    onClick={() => session.send('review', { round })}
                  >
                    {round + 1}. {title}
                  </button>
                ),
            )}
          </nav>
          <h2>
            Your review of round {review.round}{' '}
            <span class="muted">{me?.tried ? `· ${me.right} of ${me.tried} right the first time` : ''}</span>
          </h2>
          {review.puzzles.map((puzzle, index) => (
            <PuzzleCard key={`${review.round} ${index}`} puzzle={puzzle} number={index + 1} scored />
          ))}
        </>
      ) : (
        <section class="card how">
          <h2>How to play</h2>
          <Steps />
        </section>
      )}
    </Page>
  );
}
