import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/duel-class.ts';
import type { RoomProps, Session } from '../../session/session.ts';
import { ClassCrumb } from '../class/crumb.tsx';
import { Due } from '../parts/due.tsx';
import { Loading } from '../parts/page.tsx';
import { Duel } from './duel.tsx';
import { LookBack } from './look-back.tsx';
import { readOnly } from './play.ts';

/** A learner's duel in the class's running round. */
export function DuelRound({ session, state }: RoomProps): JSX.Element {
  const view = session.duel.value;
  if (view?.match !== state.round - 1) return <Loading what={t('pairing')} />;
  const onward = <span class="muted">{t('wait-for-class')}</span>;
  const exit = session.place && <ClassCrumb session={session} />;
  return (
    <Duel seat={session} view={view} stalled={state.stalled} exit={exit} onward={onward}>
      <Due deadline={(state as LearnerView).deadline} />
    </Duel>
  );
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
  return <LookBack {...readOnly(session, view)} />;
}
