import type { Review, Standing } from '@mergerace/shared/match/review';
import type { JSX } from 'preact';
import { LessonEnd, PracticeEnd } from '../learn/endings.tsx';
import type { RoomProps } from '../lobby.tsx';
import { EnterButton } from '../online/enter-button.tsx';
import { Page } from '../parts/page.tsx';
import { clockTime, levelName, signed } from '../parts/words.ts';
import { PuzzleCard } from './puzzle-card.tsx';

export function Results({ session, state, review }: RoomProps & { review: Review }): JSX.Element {
  const racing = state.mode !== 'lesson' && state.mode !== 'practice';
  return (
    <Page
      title="Review"
      crumb={
        racing ? (
          <>
            room <code>{session.code}</code>
          </>
        ) : (
          <a href="/learn">course</a>
        )
      }
      class="results"
    >
      {state.mode === 'lesson' && <LessonEnd id={state.lesson} />}
      {state.mode === 'practice' && <PracticeEnd />}
      {racing && <RaceEnd session={session} state={state} review={review} />}
      <h2>Review</h2>
      {review.puzzles.map((puzzle, index) => (
        <PuzzleCard puzzle={puzzle} number={index + 1} scored={racing} />
      ))}
    </Page>
  );
}

function RaceEnd({
  session,
  state,
  review: { standings, puzzles },
}: RoomProps & { review: Review }): JSX.Element {
  const myId = session.seat.value;
  const me = standings.find(({ id }) => id === myId) as Standing;
  const { place } = me;
  const tied = standings.some((other) => other !== me && other.place === place);
  const { rating, replay } = session.outcome.value ?? {};

  return (
    <>
      <div class="row spread">
        <h1>
          {standings.length === 1
            ? 'Race over'
            : tied
              ? `Tied for place ${place}`
              : place === 1
                ? 'You won'
                : `Place ${place} of ${standings.length}`}
        </h1>
        <div class="row">
          {rating && (
            <a href="/profile" class="rating">
              Rating {rating.after.toLocaleString('en')}{' '}
              <b class={rating.after < rating.before ? 'wrong' : 'right'}>
                {signed(rating.after - rating.before)}
              </b>
            </a>
          )}
          <Onward session={session} state={state} />
          {replay && (
            <a class="button" href={`/replay/${replay}`}>
              Replay
            </a>
          )}
        </div>
      </div>
      <table class="card standings">
        <thead>
          <tr>
            <th>Racer</th>
            <th>Score</th>
            <th>Right first time</th>
            <th>Landed</th>
            <th>Time</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.id} class={standing === me ? 'me' : ''}>
              <th scope="row">
                <span class="muted">{standing.place}.</span> <bdi>{standing.nickname}</bdi>{' '}
                <span class="muted">
                  {standing === me ? '(you)' : standing.level && levelName(standing.level)}
                  {standing.left && ' left'}
                </span>
              </th>
              <td>{standing.score.toLocaleString('en')}</td>
              <td>
                {standing.right}/{standing.tried}
              </td>
              <td>
                {standing.landed}/{puzzles.length}
              </td>
              <td>{standing.timeMs === null ? '—' : clockTime(standing.timeMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Onward({ session, state }: RoomProps): JSX.Element {
  if (state.mode === 'quick') return <EnterButton race="quick">Another quick match</EnterButton>;
  if (state.mode === 'daily')
    return (
      <a class="button primary" href="/daily">
        Leaderboard
      </a>
    );
  const myId = session.seat.value;
  const others = Object.entries(state.seats).filter(([id]) => id !== myId);
  const keen = others.filter(([, seat]) => seat.ready).length;

  const toLobby = (): void => {
    session.review.value = null;
  };
  const rematch = (): void => {
    if (state.host === myId && keen === others.length) session.send('start', {});
    else {
      session.send('ready', { ready: true });
      toLobby();
    }
  };

  return (
    <>
      <span class="muted" role="status">
        {keen > 0 && `${keen} ready for a rematch`}
      </span>
      <button type="button" class="primary" onClick={rematch}>
        Rematch
      </button>
      {state.mode === 'race' && (
        <button type="button" onClick={toLobby}>
          Lobby
        </button>
      )}
    </>
  );
}
