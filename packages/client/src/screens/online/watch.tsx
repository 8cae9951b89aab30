import type { ServerMessages } from '@mergerace/shared/protocol/messages';
import type { RoomSnapshot } from '@mergerace/shared/race/snapshot';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rich, t } from '../../i18n/online.ts';
import { Connection } from '../../session/connection.ts';
import { Clock } from '../parts/clock.tsx';
import { Connected, useConnection } from '../parts/connected.tsx';
import { Brand } from '../parts/page.tsx';
import { Switches } from '../parts/switches.tsx';
import { loadBoard } from '../race/board.ts';
import { Track } from '../race/track.tsx';
import { BoardView } from './board-view.tsx';

export function Watch({ code }: { code: string }): JSX.Element {
  const [state, setState] = useState<RoomSnapshot | null>(null);
  const [{ view, replay }, setSpectacle] = useState<ServerMessages['spectacle']>({
    view: null,
    replay: null,
  });
  const room = useConnection(() =>
    new Connection(code, { role: 'watcher' }).open({ state: setState, spectacle: setSpectacle }),
  );
  useEffect(loadBoard, []);
  if (!state) return <Connected to={room}>{null}</Connected>;

  const running = state.phase !== 'lobby';
  return (
    <Connected to={room}>
      <div class="race">
        <header class="top">
          <Brand />
          <span class="muted whereabouts">{rich('watching', { room: code })}</span>
          <Switches />
          {running && <Clock times={state} room={room} />}
        </header>
        <main>
          <h1 class="unseen">{t('watch-heading')}</h1>
          {running && <Track state={state} me="" />}
          {view ? (
            <BoardView key={state.round} view={view} length={state.length} note={t('watch-note')} />
          ) : (
            <section class="card interlude">
              <h2 aria-live="polite">{t(running ? 'about-to-start' : replay ? 'over' : 'waiting')}</h2>
              <p class="muted">{t('racers', { count: Object.keys(state.seats).length })}</p>
              {replay && (
                <a class="button primary" href={`/replay/${replay}`}>
                  {t('watch-replay')}
                </a>
              )}
            </section>
          )}
        </main>
      </div>
    </Connected>
  );
}
