import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/duel.ts';
import { Loading, Page } from '../parts/page.tsx';
import { LookBack } from './look-back.tsx';
import { readOnly } from './play.ts';
import type { DuelRoomProps, DuelRoomSession } from './room-session.ts';

/** Links to the duels that a rematch has taken the place of. */
export function EarlierDuels({ session, room }: DuelRoomProps): JSX.Element | null {
  if (!room.earlier.length) return null;
  return (
    <nav class="row" aria-label={t('earlier')}>
      <span class="muted">{t('earlier')}</span>
      {room.earlier.map(({ match, title }) => (
        <a class="button small" href={`/d/${session.code}/review/${match}`}>
          {match}. {title}
        </a>
      ))}
    </nav>
  );
}

export function EarlierDuel({ session, match }: { session: DuelRoomSession; match: number }): JSX.Element {
  const view = session.reviewed.value;
  const online = session.online.value;
  useEffect(() => {
    if (online) session.send('review', { match });
  }, [match, online]);
  if (view?.match !== match) return <Loading what={common('loading')} />;
  return (
    <Page title={view.title} crumb={t('phase-look-back')}>
      <h1>{view.title}</h1>
      <LookBack {...readOnly(session, view)}>
        <a class="button primary" href={`/d/${session.code}`}>
          {t('back-to-room')}
        </a>
      </LookBack>
    </Page>
  );
}
