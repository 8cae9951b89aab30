import type { Daily, DailyBoard } from '@mergerace/shared/protocol/league';
import type { JSX } from 'preact';
import { request } from '../../session/api.ts';
import { storedGuestKey } from '../../session/guest.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { count, dateAndTime } from '../parts/words.ts';
import { EnterButton } from './enter-button.tsx';

export function DailyPage(): JSX.Element {
  const { value: daily, error } = useFetched(() =>
    request<Daily>('daily', undefined, { secret: storedGuestKey() }),
  );
  if (error) return <DeadEnd message={error} />;
  if (!daily) return <Loading what="Loading the challenge" />;
  return (
    <Page title="Daily challenge" crumb="daily challenge" class="narrow">
      <div class="row spread">
        <h1>Daily challenge</h1>
        {daily.mine === 'scored' ? (
          <span class="tag good">✓ played today</span>
        ) : (
          <EnterButton race="daily">
            {daily.mine === 'started' ? 'Go on with your try' : 'Take your one try'}
          </EnterButton>
        )}
      </div>
      <p class="muted">
        Everybody gets the same pull requests, up to tier 4, with no help. Leaving ends your try. The next
        challenge, and today’s replays, come at {dateAndTime(daily.endsAt)}.
      </p>
      <Board title="Today" board={daily.today} />
      {daily.yesterday.players > 0 && <Board title="Yesterday" board={daily.yesterday} />}
    </Page>
  );
}

function Board({ title, board: { players, places } }: { title: string; board: DailyBoard }): JSX.Element {
  return (
    <>
      <h2>
        {title} <span class="muted">{players ? count(players, 'player') : 'Nobody has played yet.'}</span>
      </h2>
      {players > 0 && (
        <table class="card standings">
          <thead>
            <tr>
              <th>Player</th>
              <th>Score</th>
            </tr>
          </thead>
          <tbody>
            {places.map(({ place, nickname, score, isMe, replay }) => (
              <tr class={isMe ? 'me' : ''}>
                <th scope="row">
                  <span class="muted">{place}.</span> <bdi>{nickname}</bdi>{' '}
                  <span class="muted">
                    {isMe && '(you) '}
                    {replay && <a href={`/replay/${replay}`}>replay</a>}
                  </span>
                </th>
                <td>{score.toLocaleString('en')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
