import type { JSX } from 'preact';
import { t } from '../../i18n/common.ts';
import { useTimeLeft } from './use-time-left.ts';
import { clockTime } from './words.ts';

const LOW_TIME_MS = 30_000;

interface Props {
  /** On the room's clock, and 0 where there is none. */
  times: { startsAt: number; endsAt: number; pausedAt: number; deadline?: number | null };
  room: { now(): number };
}

export function Clock({ times: { startsAt, endsAt, pausedAt, deadline }, room }: Props): JSX.Element | null {
  const running = useTimeLeft(pausedAt ? 0 : endsAt, () => room.now());
  const left = Math.min(pausedAt ? endsAt - pausedAt : running, endsAt - startsAt);
  // Homework shows when it is due, and is not called untimed.
  if (!endsAt) return deadline ? null : <span class="muted">{t('untimed')}</span>;
  return (
    <span class={`clock ${left < LOW_TIME_MS ? 'wrong' : ''}`} role="timer" aria-label={t('time-left')}>
      {clockTime(left)}
    </span>
  );
}
