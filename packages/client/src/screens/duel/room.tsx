import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/duel.ts';
import { t as rooms } from '../../i18n/room.ts';
import { navigate } from '../../router.ts';
import { forgetSeat, holdRaceSeat, newKey, noteRaceSeat, raceKey } from '../../session/seats.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Connected, useConnection } from '../parts/connected.tsx';
import { Loading } from '../parts/page.tsx';
import { Duel } from './duel.tsx';
import { EarlierDuel, EarlierDuels } from './earlier.tsx';
import { DuelLobby, NextDuel } from './lobby.tsx';
import { type DuelRoomProps, DuelRoomSession } from './room-session.ts';

/** `reviewed` is the number of an earlier duel that is looked back at. */
export function DuelRoom({ code, reviewed }: { code: string; reviewed?: number }): JSX.Element {
  const key = useMemo(() => raceKey(code) ?? newKey(), []);
  const session = useConnection(() => {
    holdRaceSeat(code, key);
    return new DuelRoomSession(code, key);
  });
  const room = session.room.value;
  const isGone = session.failure.value?.code === 'seat-gone';
  const hasLeft = session.hasLeft.value;
  useLayoutEffect(() => {
    if (isGone || hasLeft) forgetSeat(code, key);
    else if (room)
      noteRaceSeat(code, {
        key,
        state: room.match && !room.isRunning ? 'over' : 'open',
        finished: room.match - Number(room.isRunning),
      });
    if (hasLeft) navigate('/', { replace: true });
  }, [room?.match, room?.isRunning, isGone, hasLeft]);

  // A partner waits in a running duel, so it comes before an earlier one.
  const earlier = room?.isRunning ? undefined : room?.earlier.find(({ match }) => match === reviewed);
  const isAstray = room !== null && reviewed !== undefined && !earlier;
  useLayoutEffect(() => {
    if (isAstray) navigate(`/d/${code}`, { replace: true });
  }, [isAstray]);

  const joinAgain = (): void => {
    holdRaceSeat(code, newKey());
    location.reload();
  };
  const otherWayIn = room?.seats.length === 1 && !room.match && (
    <button type="button" onClick={joinAgain}>
      {rooms('second-seat')}
    </button>
  );
  return (
    <Connected to={session} otherWayIn={otherWayIn}>
      {room &&
        (earlier ? (
          <EarlierDuel session={session} match={earlier.match} />
        ) : (
          <Screen session={session} room={room} />
        ))}
    </Connected>
  );
}

function Screen({ session, room }: DuelRoomProps): JSX.Element {
  const view = session.duel.value;
  const leave = (look?: string): JSX.Element => (
    <ConfirmButton
      class={look}
      action={rooms('leave')}
      warning={t('leave-warning', { isRunning: room.isRunning })}
      onConfirm={() => session.send('leave', {})}
    />
  );
  if (!room.match) return <DuelLobby session={session} room={room} leave={leave()} />;
  if (!view) return <Loading what={common('loading')} />;
  const onward = <NextDuel session={session} room={room} last={view} />;
  return (
    <Duel seat={session} view={view} stalled={room.stalled} exit={leave('small leave')} onward={onward}>
      {view.over && <EarlierDuels session={session} room={room} />}
    </Duel>
  );
}
