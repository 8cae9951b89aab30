import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CONSOLE } from '../../i18n/host.ts';
import { hostKeyFor, setHosted } from '../../session/hosting.ts';
import { Connected, useConnection } from '../parts/connected.tsx';
import { Brand, DeadEnd } from '../parts/page.tsx';
import { LocaleSwitch } from '../parts/switches.tsx';
import { dateAndTime } from '../parts/words.ts';
import { ClassDialog } from './class-dialog.tsx';
import { type HostProps, HostSession } from './host-session.ts';
import { LearnerGrid } from './learner-grid.tsx';
import { RoundControls } from './round-controls.tsx';
import { RoundPanel } from './round-panel.tsx';

const { t, rich } = CONSOLE;

export function Console({ code }: { code: string }): JSX.Element {
  const [hostKey] = useState(() => hostKeyFor(code));
  return hostKey ? <OpenConsole code={code} hostKey={hostKey} /> : <DeadEnd message={t('no-host-key')} />;
}

function OpenConsole({ code, hostKey }: { code: string; hostKey: string }): JSX.Element {
  const host = useConnection(() => new HostSession(code, hostKey));
  const isGone = host.failure.value?.code === 'no-such-room';
  useEffect(() => {
    document.title = t('tab-title');
    if (isGone) setHosted(code, null);
  }, [code, isGone]);
  return (
    <Connected to={host}>{host.view.value && <ConsoleLayout host={host} view={host.view.value} />}</Connected>
  );
}

const SIGNS = { waiting: '', skipped: '– ', running: '● ', over: '✓ ' };
/** As long as the server holds wrong codes against a network. */
const TURNED_AWAY_NOTICE_MS = 10 * 60_000;

function ConsoleLayout({ host, view }: HostProps): JSX.Element {
  const [managing, setManaging] = useState(false);
  const isAttempt = view.course?.isAttempt;
  return (
    <div class="console">
      <header class="top">
        <Brand />
        <h1 class="muted whereabouts">{rich('heading', { title: view.title })}</h1>
        {view.course && (
          <a class="button" href={`/course/${view.course.id}${isAttempt ? '/gradebook' : ''}`}>
            {t('course')}
          </a>
        )}
        {!isAttempt && (
          <>
            <span class="muted">{t('code-label', { locked: view.locked })}</span>
            <span class="room-code">{host.code}</span>
            <a class="button" href={`/projector/${host.code}/${view.invite}`} target="_blank" rel="noopener">
              {t('projector')}
            </a>
          </>
        )}
        <a class="button" href={`/host/${host.code}/report`}>
          {t('report')}
        </a>
        {!isAttempt && (
          <button type="button" onClick={() => setManaging(true)}>
            {t('class')}
          </button>
        )}
        <RoundControls host={host} view={view} />
        <LocaleSwitch />
      </header>
      {view.storageFailure && (
        <p class="card alarm" role="alert">
          {rich('not-saving', { reason: view.storageFailure })}
        </p>
      )}
      {host.now() - view.turnedAwayAt < TURNED_AWAY_NOTICE_MS && (
        <p class="card alarm" role="alert">
          {rich('turned-away', { time: dateAndTime(view.turnedAwayAt) })}
        </p>
      )}
      <nav class="rounds" aria-label={t('rounds')}>
        {view.rounds.map(({ title, state }, round) => (
          <button
            type="button"
            class={`small ${state}`}
            aria-pressed={round === view.focus.round}
            onClick={() => host.send('focus', { round, pr: null })}
          >
            {SIGNS[state]}
            {round + 1}. <bdi>{title}</bdi> <span class="unseen">{t('round-state', { state })}</span>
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
