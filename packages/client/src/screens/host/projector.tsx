import type { ProjectorView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Connection } from '../../session/connection.ts';
import { Clock } from '../parts/clock.tsx';
import { Connected, useConnection } from '../parts/connected.tsx';
import { count, dateAndTime } from '../parts/words.ts';
import { DebriefView } from './debrief.tsx';
import { Invitation } from './invitation.tsx';

/** For the whole room to see. It connects with no secret, so it can be sent none. */
export function Projector({ code }: { code: string }): JSX.Element {
  const [view, setView] = useState<ProjectorView | null>(null);
  const room = useConnection(() => new Connection(code, { role: 'watcher' }).open({ projector: setView }));
  useEffect(() => {
    document.title = 'Projector · Mergerace';
  }, []);
  if (!view) return <Connected to={room}>{null}</Connected>;

  const round = view.latest === null || view.deadline ? undefined : view.rounds[view.latest];
  const running = round?.state === 'running';
  return (
    <Connected to={room}>
      <div class="projector">
        <header class="row spread">
          <h1>
            <bdi>{round ? `Round ${(view.latest ?? 0) + 1} · ${round.title}` : view.title}</bdi>
          </h1>
          <p class="muted" role="status">
            {view.deadline
              ? `Homework, due ${dateAndTime(view.deadline)}`
              : round?.pausedAt
                ? 'Paused'
                : round && !running
                  ? 'Round over'
                  : count(view.learners, 'learner')}
          </p>
          {running && round.endsAt > 0 && <Clock times={round} room={room} />}
        </header>
        <main>
          {view.debrief ? (
            <DebriefView debrief={view.debrief} projected />
          ) : (
            <>
              {round && <Pack view={view} />}
              <div class={round ? 'below' : 'alone'}>
                <Invitation code={code} locked={view.locked} />
                {round && <TopPlaces top={view.top} />}
              </div>
            </>
          )}
        </main>
      </div>
    </Connected>
  );
}

/** The race as one branch: a dot for each learner stands on the commit that they have reached, with no name. */
function Pack({ view: { landed, opponentLanded, learners } }: { view: ProjectorView }): JSX.Element {
  return (
    <ol class={`card pack ${learners > 60 ? 'crowded' : ''}`} aria-label="The race">
      {landed.map((here, step) => (
        <li class={landed.slice(step).some(Boolean) ? 'reached' : ''}>
          <span class="dots" aria-hidden="true">
            {Array.from({ length: here }, () => (
              <i />
            ))}
            {opponentLanded === step && <b>AI</b>}
          </span>
          <span class="commit">{here || ''}</span>
          <span class="muted">{step === 0 ? 'start' : step === landed.length - 1 ? 'done' : step}</span>
        </li>
      ))}
    </ol>
  );
}

function TopPlaces({ top }: Pick<ProjectorView, 'top'>): JSX.Element {
  return (
    <section class="card top-places">
      <h2 class="muted">Top places</h2>
      <ol>
        {top.map(({ place, nickname, score }) => (
          <li key={nickname}>
            <span class="muted">{place}.</span> <bdi>{nickname}</bdi>{' '}
            <code>{score.toLocaleString('en')}</code>
          </li>
        ))}
      </ol>
      {!top.length && <p class="muted">They appear once a round counts.</p>}
    </section>
  );
}
