import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/duel-class.ts';
import type { RoomProps, Session } from '../../session/session.ts';
import { Loading } from '../parts/page.tsx';
import { Duel } from './duel.tsx';
import { LookBack } from './look-back.tsx';

/** A learner's duel in the class's running round. */
export function DuelRound({ session, state }: RoomProps): JSX.Element {
  const view = session.duel.value;
  if (view?.match !== state.round - 1) return <Loading what={t('pairing')} />;
  const onward = <span class="muted">{t('wait-for-class')}</span>;
  return <Duel seat={session} view={view} stalled={state.stalled} onward={onward} />;
}

/** Their look back at a round that is over, counted from 1. */
export function DuelReview({ session, round }: { session: Session; round: number }): JSX.Element {
  const view = session.duel.value;
  const isShown = view?.match === round - 1 && view.over;
  const online = session.online.value;
  useEffect(() => {
    if (online && !isShown) session.send('review', { round: round - 1 });
  }, [round, online, isShown]);
  if (!isShown) return <p class="muted late">{common('in-progress', { what: common('loading') })}</p>;
  return (
    <LookBack seat={session} view={view} sent={undefined} act={() => {}}>
      {null}
    </LookBack>
  );
}
