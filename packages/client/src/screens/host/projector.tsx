import type { ProjectorView } from '@mergerace/shared/classroom/views';
import { STATIONS } from '@mergerace/shared/duel/overview';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t as duel } from '../../i18n/duel.ts';
import { CONSOLE, PROJECTOR } from '../../i18n/host.ts';
import { Connection } from '../../session/connection.ts';
import { PairDebrief } from '../duel/for-host.tsx';
import { Clock } from '../parts/clock.tsx';
import { Connected, useConnection } from '../parts/connected.tsx';
import { LocaleSwitch } from '../parts/switches.tsx';
import { dateAndTime } from '../parts/words.ts';
import { ProjectedDebrief } from './debrief.tsx';
import { Invitation } from './invitation.tsx';

const { t, rich } = PROJECTOR;

/** For the whole room to see. It connects with no secret, so it can be sent none. */
export function Projector({ code, invite }: { code: string; invite?: string }): JSX.Element {
  const [view, setView] = useState<ProjectorView | null>(null);
  const room = useConnection(() =>
    new Connection(code, { role: 'watcher', invite }).open({ projector: setView }),
  );
  useEffect(() => {
    document.title = t('tab-title');
  }, []);
  if (!view) return <Connected to={room}>{null}</Connected>;

  const { debrief, duelDebrief, deadline } = view;
  const index = (debrief ?? duelDebrief)?.round ?? (deadline ? null : view.latest) ?? -1;
  const round = view.rounds[index];
  const running = round?.state === 'running';
  return (
    <Connected to={room}>
      <div class={`projector ${debrief || duelDebrief ? 'debriefing' : ''}`}>
        <header class="row spread">
          <h1>
            {round ? rich('round', { number: index + 1, title: round.title }) : <bdi>{view.title}</bdi>}
          </h1>
          <p class="muted" role="status">
            {deadline
              ? CONSOLE.t('homework-due', { time: dateAndTime(deadline) })
              : round?.pausedAt
                ? t('paused')
                : round && !running
                  ? t('round-over')
                  : CONSOLE.t('learner-count', { count: view.learners })}
          </p>
          {running && round.endsAt > 0 && <Clock times={round} room={room} />}
          <LocaleSwitch />
        </header>
        <main>
          {duelDebrief ? (
            <PairDebrief debrief={duelDebrief} />
          ) : debrief ? (
            <ProjectedDebrief debrief={debrief} chunk={view.debriefChunk} />
          ) : (
            <>
              {round && <ClassProgress view={view} />}
              <div class={round ? 'below' : 'alone'}>
                <Invitation code={code} view={view} />
                {round && <TopPlaces top={view.top} />}
              </div>
            </>
          )}
        </main>
      </div>
    </Connected>
  );
}

/** A branch with a commit for each puzzle, or each phase of a duel. Each learner is a nameless dot above the commit that they have reached. */
function ClassProgress({ view }: { view: ProjectorView }): JSX.Element {
  const { stations, learners } = view;
  const landed = stations ?? view.landed;
  const nameOf = (step: number): string | number => {
    if (step === landed.length - 1) return t('done');
    if (stations) return duel(`phase-${STATIONS[step % STATIONS.length] ?? 'write'}`);
    return step || t('start');
  };
  return (
    <ol class={`card class-progress ${learners > 60 ? 'crowded' : ''}`} aria-label={t('race')}>
      {landed.map((here, step) => (
        <li class={landed.slice(step).some(Boolean) ? 'reached' : ''}>
          <span class="dots" aria-hidden="true">
            {Array.from({ length: here }, () => (
              <i />
            ))}
            {!stations && view.opponentLanded === step && <b>{t('ai')}</b>}
          </span>
          <span class="commit">{here || ''}</span>
          <span class="muted">{nameOf(step)}</span>
        </li>
      ))}
    </ol>
  );
}

function TopPlaces({ top }: Pick<ProjectorView, 'top'>): JSX.Element {
  return (
    <section class="card top-places">
      <h2 class="muted">{t('top-places')}</h2>
      <ol>
        {top.map(({ place, nickname, score }) => (
          <li key={nickname}>
            <span class="muted">{place}.</span> <bdi>{nickname}</bdi>{' '}
            <code>{CONSOLE.t('points', { score })}</code>
          </li>
        ))}
      </ol>
      {!top.length && <p class="muted">{t('no-places-yet')}</p>}
    </section>
  );
}
