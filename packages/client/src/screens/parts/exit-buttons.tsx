import { MODES, type Mode } from '@mergerace/shared/race/modes';
import type { JSX } from 'preact';
import { t } from '../../i18n/room.ts';
import type { RoomProps } from '../../session/session.ts';
import { ConfirmButton } from './confirm-button.tsx';

/** The only way to give up a seat. A class's seats are its host's to remove. */
export function LeaveButton({ session, state, look }: RoomProps & { look?: string }): JSX.Element | null {
  if (state.mode === 'class') return null;
  const warning = t('leave-warning', { during: state.phase === 'lobby' ? 'lobby' : stakeOf(state.mode) });
  return (
    <ConfirmButton
      class={look}
      action={t('leave')}
      warning={warning}
      onConfirm={() => session.send('leave', {})}
    />
  );
}

function stakeOf(mode: Mode): string {
  if (mode === 'daily') return 'daily';
  return MODES[mode].isRace ? 'race' : 'study';
}

/** For the host of a race. */
export function EndRaceButton({ session, state }: RoomProps): JSX.Element | null {
  if (state.host !== session.seat.value) return null;
  return (
    <ConfirmButton
      action={t('end-race')}
      warning={t('end-race-warning')}
      onConfirm={() => session.send('end', {})}
    />
  );
}
