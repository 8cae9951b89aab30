import type { ConsoleView } from '@mergerace/shared/classroom/views';
import type { HOST_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import type { MessagesOf, ServerMessages } from '@mergerace/shared/protocol/messages';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Connection } from '../../session/connection.ts';
import { hostKeyFor, setHosted } from '../../session/hosting.ts';
import { Connected, useConnection } from '../parts/connected.tsx';
import { Brand, DeadEnd } from '../parts/page.tsx';
import { ClassDialog } from './class-dialog.tsx';
import { LearnerGrid } from './learner-grid.tsx';
import { RoundControls, RoundPanel } from './round-panel.tsx';

export const NO_HOST_KEY =
  "This page needs the host's private link. Open the whole link, with the part after #.";

export class HostSession extends Connection<MessagesOf<typeof HOST_MESSAGES>> {
  readonly hostKey: string;
  readonly view = signal<ConsoleView | null>(null);
  readonly seatCode = signal<ServerMessages['seat-code'] | null>(null);

  constructor(code: string, hostKey: string) {
    super(code, { role: 'host', key: hostKey });
    this.hostKey = hostKey;
    this.open({
      console: (view) => {
        if (!this.view.peek()) setHosted(code, { code, hostKey, title: view.title });
        this.view.value = view;
      },
      'seat-code': (seatCode) => {
        this.seatCode.value = seatCode;
      },
    });
  }
}

export interface HostProps {
  host: HostSession;
  view: ConsoleView;
}

export function Console({ code }: { code: string }): JSX.Element {
  const [hostKey] = useState(() => hostKeyFor(code));
  return hostKey ? <OpenConsole code={code} hostKey={hostKey} /> : <DeadEnd message={NO_HOST_KEY} />;
}

function OpenConsole({ code, hostKey }: { code: string; hostKey: string }): JSX.Element {
  const host = useConnection(() => new HostSession(code, hostKey));
  const isGone = host.failure.value?.code === 'no-such-room';
  useEffect(() => {
    document.title = 'Class console · Mergerace';
    if (isGone) setHosted(code, null);
  }, [code, isGone]);
  return <Connected to={host}>{host.view.value && <Desk host={host} view={host.view.value} />}</Connected>;
}

const SIGNS = { waiting: '', skipped: '– ', running: '● ', over: '✓ ' };

function Desk({ host, view }: HostProps): JSX.Element {
  const [managing, setManaging] = useState(false);
  return (
    <div class="console">
      <header class="top">
        <Brand />
        <h1 class="muted whereabouts">
          Class console · <bdi>{view.title}</bdi>
        </h1>
        <span class="muted">{view.locked ? 'locked' : 'join code'}</span>
        <span class="room-code">{host.code}</span>
        <a class="button" href={`/projector/${host.code}`} target="_blank" rel="noopener">
          Projector
        </a>
        <a class="button" href={`/host/${host.code}/report`}>
          Report
        </a>
        <button type="button" onClick={() => setManaging(true)}>
          Class…
        </button>
        <RoundControls host={host} view={view} />
      </header>
      {view.storageFailure && (
        <p class="card alarm" role="alert">
          <b>Moves are not being saved.</b> The database says: {view.storageFailure}. Learners are told, and
          can repeat their move once it is mended.
        </p>
      )}
      <nav class="rounds" aria-label="Rounds">
        {view.rounds.map(({ title, state }, round) => (
          <button
            type="button"
            class={`small ${state}`}
            aria-pressed={round === view.focus.round}
            onClick={() => host.send('focus', { round, pr: null })}
          >
            {SIGNS[state]}
            {round + 1}. <bdi>{title}</bdi> <span class="unseen">({state})</span>
          </button>
        ))}
      </nav>
      <main>
        <LearnerGrid host={host} view={view} />
        <RoundPanel host={host} view={view} />
      </main>
      {managing && <ClassDialog host={host} view={view} onClose={() => setManaging(false)} />}
    </div>
  );
}
