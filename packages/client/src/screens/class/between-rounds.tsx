import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { rich, t } from '../../i18n/learner.ts';
import type { Session } from '../../session/session.ts';
import { Page } from '../parts/page.tsx';
import { HowToPlay } from '../parts/steps.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { dateAndTime } from '../parts/words.ts';
import { PuzzleCard } from '../review/puzzle-card.tsx';
import { useReview } from '../review/use-review.ts';
import { ClassCrumb } from './crumb.tsx';

interface Props {
  session: Session;
  state: LearnerView;
}

/** Where a learner waits, with their own review of `round` if they have played it. */
export function BetweenRounds({ session, state, round }: Props & { round?: number }): JSX.Element {
  const { rounds, total } = state;
  const nickname = state.seats[session.seat.value]?.nickname;
  const hasPoints =
    !state.course?.isAttempt &&
    rounds.some(({ scored, state }) => scored && (state === 'over' || state === 'running'));
  const home = session.place?.room ?? `/c/${session.code}`;
  const { isAttempt = false, reviewsAt = 0 } = state.course ?? {};
  const status = state.deadline
    ? 'homework-done'
    : isAttempt
      ? 'homework-closed'
      : rounds.some(({ state }) => state === 'waiting')
        ? 'more-to-come'
        : 'over';
  return (
    <Page title={state.title} crumb={<ClassCrumb session={session} />} class="results">
      <div class="row spread">
        <h1>
          <bdi>{state.title}</bdi>
        </h1>
        <p class="lead">{hasPoints ? rich('total', { nickname, total }) : <bdi>{nickname}</bdi>}</p>
      </div>
      <p class="row lead muted" role="status">
        {state.round ? t('running', { round: state.round }) : t(status)}
        {state.round > 0 && (
          <a class="button primary" href={home}>
            {t('back-to-round')}
          </a>
        )}
        {isAttempt && session.place && (
          <a class="button primary" href={session.place.back}>
            {t('see-grade')}
          </a>
        )}
      </p>
      {isAttempt && !rounds.some(({ reviewable }) => reviewable) && (
        <p class="muted">
          {reviewsAt
            ? t('reviews-at', { time: dateAndTime(reviewsAt) })
            : reviewsAt === null && t('reviews-closed')}
        </p>
      )}
      {rounds.some(({ reviewable }) => reviewable) && (
        <nav class="row" aria-label={t('reviews')}>
          {rounds.map(
            ({ title, reviewable }, index) =>
              reviewable && (
                <a
                  class="button small"
                  href={`${home}/review/${index + 1}`}
                  aria-current={round === index + 1}
                >
                  {t('review-link', { round: index + 1, title })}
                </a>
              ),
          )}
        </nav>
      )}
      {round === undefined ? (
        !isAttempt && <HowToPlay />
      ) : rounds[round - 1]?.isDuel ? (
        <DuelReview session={session} round={round} />
      ) : (
        // A ruling of the host's changes the total, and the review with it.
        <RoundReview key={`${round} ${total}`} session={session} state={state} round={round} />
      )}
    </Page>
  );
}

function DuelReview(props: { session: Session; round: number }): JSX.Element {
  const { value: screens, error } = useFetched(() => import('../duel/screens.tsx'));
  return screens ? <screens.DuelReview {...props} /> : <p class="error">{error}</p>;
}

function RoundReview({ session, state, round }: Props & { round: number }): JSX.Element {
  const { saved, error } = useReview(session.code, round, session);
  if (!saved)
    return (
      <p class="error" role="alert">
        {error}
      </p>
    );
  const { right = 0, tried = 0 } = saved.review.standings.find(({ id }) => id === saved.seat) ?? {};
  const scored = state.rounds[round - 1]?.scored ?? true;
  return (
    <>
      <h2>{rich('review', { round, right, tried })}</h2>
      {!scored && <p class="muted">{t('not-scored')}</p>}
      {saved.review.puzzles.map((puzzle, index) => (
        <PuzzleCard puzzle={puzzle} number={index + 1} scored={scored} />
      ))}
    </>
  );
}
