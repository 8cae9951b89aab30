import type { Standing } from '@mergerace/shared/match/review';
import type { SavedReview } from '@mergerace/shared/protocol/messages';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LOCALE } from '../../i18n/catalog.ts';
import { t as common } from '../../i18n/common.ts';
import { rich, t } from '../../i18n/review.ts';
import { navigate } from '../../router.ts';
import { noteReviewed, raceSeats } from '../../session/seats.ts';
import type { RoomProps } from '../../session/session.ts';
import { LessonEnd, PracticeEnd } from '../learn/endings.tsx';
import { EnterButton } from '../online/enter-button.tsx';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { clockTime, levelName, signed } from '../parts/words.ts';
import { PuzzleCard } from './puzzle-card.tsx';
import { useReview } from './use-review.ts';

interface Props {
  code: string;
  /** Absent when the review is read without a connection to its room. */
  room?: RoomProps;
}

/** The review of one match of a race room, with the ways on from it. */
export function Results({ code, round, room }: Props & { round: number }): JSX.Element {
  const { saved, error } = useReview(code, round, room?.session);
  useLayoutEffect(() => {
    if (saved) noteReviewed(code, saved.seat, round);
  }, [Boolean(saved)]);
  if (!saved)
    return error ? (
      <DeadEnd message={error}>
        {!room && (
          <a class="button" href={`/r/${code}`}>
            {t('to-room')}
          </a>
        )}
      </DeadEnd>
    ) : (
      <Loading what={t('loading')} />
    );

  const racing = saved.mode !== 'lesson' && saved.mode !== 'practice';
  return (
    <Page
      title={t('title')}
      crumb={racing ? rich('room', { room: code }) : <a href="/learn">{t('course')}</a>}
      class="results"
    >
      {saved.mode === 'lesson' && <LessonEnd id={saved.lesson} />}
      {saved.mode === 'practice' && <PracticeEnd />}
      {racing && <RaceEnd code={code} room={room} saved={saved} />}
      <h2>{t('title')}</h2>
      {saved.review.puzzles.map((puzzle, index) => (
        <PuzzleCard puzzle={puzzle} number={index + 1} scored={racing} />
      ))}
    </Page>
  );
}

function RaceEnd({ code, room, saved }: Props & { saved: SavedReview }): JSX.Element {
  const { standings, puzzles } = saved.review;
  const me = standings.find(({ id }) => id === saved.seat) as Standing;
  const { place } = me;
  const tied = standings.some((other) => other !== me && other.place === place);
  const { rating, replay } = saved.outcome ?? {};
  const heading = standings.length === 1 ? 'alone' : tied ? 'tied' : place === 1 ? 'won' : 'place';

  return (
    <>
      <div class="row spread">
        <h1>{t(heading, { place, count: standings.length })}</h1>
        <div class="row">
          {rating && (
            <a href="/profile" class="rating">
              {t('rating', { rating: rating.after })}{' '}
              <b class={rating.after < rating.before ? 'wrong' : 'right'}>
                {signed(rating.after - rating.before)}
              </b>
            </a>
          )}
          <Onward code={code} room={room} mode={saved.mode} />
          {replay && (
            <a class="button" href={`/replay/${replay}/${saved.seat}`}>
              {t('replay')}
            </a>
          )}
        </div>
      </div>
      <table class="card standings">
        <thead>
          <tr>
            <th>{t('racer')}</th>
            <th>{t('score')}</th>
            <th>{t('first-time')}</th>
            <th>{t('landed')}</th>
            <th>{t('time')}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.id} class={standing === me ? 'me' : ''}>
              <th scope="row">
                <span class="muted">{standing.place}.</span> <bdi>{standing.nickname}</bdi>{' '}
                <span class="muted">
                  {standing === me ? common('you') : standing.level && levelName(standing.level)}
                  {standing.left && ` ${t('left')}`}
                </span>
              </th>
              <td>{standing.score.toLocaleString(LOCALE)}</td>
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

function Onward({ code, room, mode }: Props & Pick<SavedReview, 'mode'>): JSX.Element {
  const link = (href: string, text: string) => (
    <a class="button primary" href={href}>
      {text}
    </a>
  );
  if (mode === 'quick') return <EnterButton race="quick">{t('another-quick')}</EnterButton>;
  if (mode === 'daily') return link('/daily', t('leaderboard'));
  if (!room)
    return raceSeats.get(code)?.state === 'gone'
      ? link('/', common('go-home'))
      : link(`/r/${code}`, t('to-room'));
  const { session, state } = room;
  if (state.phase !== 'lobby') return link(`/r/${code}`, t('to-race'));

  const myId = session.seat.value;
  const others = Object.entries(state.seats).filter(([id, seat]) => id !== myId && seat.connected);
  const keen = others.filter(([, seat]) => seat.ready).length;
  const rematch = (): void => {
    if (state.host === myId && keen === others.length) session.send('start', {});
    else if (session.send('ready', { ready: true })) navigate(`/r/${code}`);
  };
  return (
    <>
      <span class="muted" role="status">
        {t('keen', { count: keen })}
      </span>
      <button type="button" class="primary" onClick={rematch}>
        {t('rematch')}
      </button>
      {mode === 'race' && (
        <a class="button" href={`/r/${code}`}>
          {t('lobby')}
        </a>
      )}
    </>
  );
}
