import type { ConsoleView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { Clock } from '../parts/clock.tsx';
import { count, dateAndTime } from '../parts/words.ts';
import { PrivateLink } from './class-dialog.tsx';
import type { HostProps } from './console.tsx';
import { DebriefView } from './debrief.tsx';
import { Invitation } from './invitation.tsx';

const MORE_SECONDS = 60;

/** The round in view if it can be started, or else the next one that can. */
function nextRound({ rounds, focus }: ConsoleView): number {
  const waiting = [...rounds.keys()].filter((index) => rounds[index]?.state === 'waiting');
  return waiting.find((index) => index >= focus.round) ?? waiting[0] ?? -1;
}

/** What moves the class on: the same place always holds the next step. */
export function RoundControls({ host, view }: HostProps): JSX.Element | null {
  const index = view.rounds.findIndex(({ state }) => state === 'running');
  const running = view.rounds[index];
  if (view.deadline) return <span class="tag">homework, due {dateAndTime(view.deadline)}</span>;
  if (!running) {
    const round = nextRound(view);
    if (round < 0) return null;
    return (
      <button type="button" class="primary" onClick={() => host.send('start', { round })}>
        Start round {round + 1}
      </button>
    );
  }
  const end = (): void => {
    host.send('end', {});
    host.send('focus', { round: index, pr: 0 });
  };
  return (
    <>
      {running.endsAt > 0 && <Clock times={running} room={host} />}
      {running.endsAt > 0 && (
        <button type="button" onClick={() => host.send('extend', { seconds: MORE_SECONDS })}>
          +1 min
        </button>
      )}
      <button type="button" onClick={() => host.send('pause', { paused: !running.pausedAt })}>
        {running.pausedAt ? 'Resume' : 'Pause'}
      </button>
      <button type="button" class="primary" onClick={end}>
        End round and debrief
      </button>
    </>
  );
}

/** The round in view: its notes, or how the class answered one of its puzzles. */
export function RoundPanel({ host, view }: HostProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="card stack round-panel" aria-label="Round" tabIndex={0}>
      {view.debrief ? <Answers host={host} view={view} /> : <Overview host={host} view={view} />}
    </section>
  );
}

function Overview({ host, view }: HostProps): JSX.Element {
  const { round: index } = view.focus;
  const round = view.rounds[index] as ConsoleView['rounds'][number];
  const unplayed = round.state === 'waiting' || round.state === 'skipped';
  const traits = [
    round.seconds ? count(round.seconds / 60, 'minute') : 'untimed',
    !round.scored && 'warm-up',
    round.terminal && 'in a terminal',
  ];
  return (
    <>
      {view.rounds.every(({ state }) => state === 'waiting' || state === 'skipped') && (
        <>
          <Invitation code={host.code} locked={view.locked} />
          <PrivateLink host={host} />
        </>
      )}
      <div class="row spread">
        <h2>
          {index + 1} · <bdi>{round.title}</bdi>{' '}
          <span class="muted">· {traits.filter(Boolean).join(' · ')}</span>
        </h2>
        {unplayed && (
          <button
            type="button"
            class="small"
            onClick={() => host.send('skip', { round: index, skipped: round.state === 'waiting' })}
          >
            {round.state === 'waiting' ? 'Skip this round' : 'Bring it back'}
          </button>
        )}
      </div>
      {round.notes && <p class="notes">{round.notes}</p>}
      <ol class="row">
        {round.puzzles.map((title, pr) => (
          <li>
            <button type="button" class="small" onClick={() => host.send('focus', { round: index, pr })}>
              {pr + 1}. {title}
            </button>
          </li>
        ))}
      </ol>
      <p class="muted">Choose a puzzle to see its answer, and how the class does on it.</p>
    </>
  );
}

function Answers({ host, view: { debrief, focus, rounds, revealed } }: HostProps): JSX.Element | null {
  const round = rounds[focus.round];
  if (!debrief || !round) return null;
  const { pr } = debrief;
  const isOver = round.state === 'over';
  const isShown = revealed?.round === focus.round && revealed.pr === pr;
  const go = (to: number | null): void => {
    host.send('focus', { round: focus.round, pr: to });
    if (isShown) host.send('reveal', { round: focus.round, pr: to });
  };
  return (
    <>
      <div class="row">
        <button type="button" class="small" onClick={() => go(null)}>
          Notes
        </button>
        <button type="button" class="small" disabled={pr === 0} onClick={() => go(pr - 1)}>
          Previous
        </button>
        <button
          type="button"
          class="small"
          disabled={pr === round.puzzles.length - 1}
          onClick={() => go(pr + 1)}
        >
          Next
        </button>
        {isOver && (
          <button
            type="button"
            class="small last"
            aria-pressed={isShown}
            onClick={() => host.send('reveal', { round: focus.round, pr: isShown ? null : pr })}
          >
            Show on the projector
          </button>
        )}
      </div>
      <DebriefView
        debrief={debrief}
        onRule={
          isOver
            ? (chunk, group, accepted) =>
                host.send('accept', { round: focus.round, pr, chunk, group, accepted })
            : undefined
        }
      />
    </>
  );
}
