import type { ConsoleView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CONSOLE } from '../../i18n/host.ts';
import { Clock } from '../parts/clock.tsx';
import { dateAndTime } from '../parts/words.ts';
import type { HostProps } from './host-session.ts';

const { t } = CONSOLE;
/** Longer than the slowest double click. */
const NEXT_STEP_DELAY_MS = 1000;

/** The round in view if it can be started, or else the next one that can. */
function nextRound({ rounds, focus }: ConsoleView): number {
  const waiting = [...rounds.keys()].filter((index) => rounds[index]?.state === 'waiting');
  return waiting.find((index) => index >= focus.round) ?? waiting[0] ?? -1;
}

/** One button starts and ends the rounds. It is disabled for a moment after each step, so no gesture takes two. */
export function RoundControls({ host, view }: HostProps): JSX.Element {
  const index = view.rounds.findIndex(({ state }) => state === 'running');
  const [enabledFor, enableFor] = useState(index);
  useEffect(() => {
    const timer = setTimeout(enableFor, NEXT_STEP_DELAY_MS, index);
    return () => clearTimeout(timer);
  }, [index]);
  if (view.deadline)
    return <span class="tag">{t('homework-due', { time: dateAndTime(view.deadline) })}</span>;

  const running = view.rounds[index];
  const next = nextRound(view);
  const isEnabled = enabledFor === index;
  const step = (): void => {
    if (!isEnabled) return;
    if (running) {
      host.send('end', {});
      host.send('focus', { round: index, pr: 0 });
    } else host.send('start', { round: next });
  };
  return (
    <>
      {running && running.endsAt > 0 && (
        <>
          <Clock times={running} room={host} />
          <button type="button" onClick={() => host.send('extend', { seconds: 60 })}>
            {t('add-minute')}
          </button>
        </>
      )}
      {running && (
        <button type="button" onClick={() => host.send('pause', { paused: !view.paused })}>
          {t(view.paused ? 'resume' : 'pause')}
        </button>
      )}
      {(running || next >= 0) && (
        <button
          type="button"
          class="primary"
          aria-disabled={!isEnabled}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          onClick={step}
        >
          {running ? t('end') : t('start', { number: next + 1 })}
        </button>
      )}
    </>
  );
}
