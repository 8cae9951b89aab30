import type { Daily, DailyBoard } from '@mergerace/shared/protocol/league';
import { DEFAULT_LANGUAGE } from '@mergerace/shared/puzzle/deal-language';
import type { JSX } from 'preact';
import { LOCALE } from '../../i18n/catalog.ts';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/online.ts';
import { request } from '../../session/api.ts';
import { storedGuestKey } from '../../session/guest.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { dateAndTime, languageName } from '../parts/words.ts';
import { EnterButton } from './enter-button.tsx';

export function DailyPage(): JSX.Element {
  const { value: daily, error } = useFetched(() =>
    request<Daily>('daily', undefined, { secret: storedGuestKey() }),
  );
  if (error) return <DeadEnd message={error} />;
  if (!daily) return <Loading what={t('daily-loading')} />;
  return (
    <Page title={t('daily')} crumb={t('daily-crumb')} class="narrow">
      <div class="row spread">
        <h1>{t('daily')}</h1>
        {daily.mine === 'scored' ? (
          <span class="tag good">{t('played')}</span>
        ) : (
          <EnterButton race="daily">{t(daily.mine === 'started' ? 'go-on' : 'take-try')}</EnterButton>
        )}
      </div>
      <p class="muted">
        {t('daily-note', { time: dateAndTime(daily.endsAt), language: languageName(DEFAULT_LANGUAGE) })}
      </p>
      <Leaderboard title={t('today')} board={daily.today} />
      {daily.yesterday.players > 0 && <Leaderboard title={t('yesterday')} board={daily.yesterday} />}
    </Page>
  );
}

function Leaderboard({
  title,
  board: { players, places },
}: {
  title: string;
  board: DailyBoard;
}): JSX.Element {
  return (
    <>
      <h2>
        {title} <span class="muted">{t('players', { count: players })}</span>
      </h2>
      {players > 0 && (
        <table class="card standings">
          <thead>
            <tr>
              <th>{t('player')}</th>
              <th>{t('score')}</th>
            </tr>
          </thead>
          <tbody>
            {places.map(({ place, nickname, score, isMe, replay }) => (
              <tr class={isMe ? 'me' : ''}>
                <th scope="row">
                  <span class="muted">{place}.</span> <bdi>{nickname}</bdi>{' '}
                  <span class="muted">
                    {isMe && common('you')} {replay && <a href={`/replay/${replay}`}>{t('replay-link')}</a>}
                  </span>
                </th>
                <td>{score.toLocaleString(LOCALE)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
