import type { JSX } from 'preact';
import { t } from '../../i18n/duel.ts';
import { useTimeLeft } from '../parts/use-time-left.ts';
import { clockTime } from '../parts/words.ts';
import type { Play } from './play.ts';
import { nameOf } from './players.tsx';

/** How long the one who is waited for still has. */
export function Deadline({ seat, view }: Play): JSX.Element | null {
  const [mine, theirs] = view.deadlines;
  const left = useTimeLeft(mine || theirs, () => seat.now());
  if (!mine && !theirs) return null;
  const values = { name: nameOf(view.players[1]), time: clockTime(left), phase: view.phase.replace('-', '') };
  return (
    <p class="deadline" role="timer">
      <span class={mine ? 'hint' : 'muted'}>{t(mine ? 'my-deadline' : 'their-deadline', values)}</span>
    </p>
  );
}
