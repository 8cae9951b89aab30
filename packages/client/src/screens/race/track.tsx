import type { RoomSnapshot } from '@mergerace/shared/race/snapshot';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lanesOf } from '../../board/lanes.ts';
import type { Track as Drawing } from '../../board/track.ts';
import { translatedName } from '../../i18n/catalog.ts';
import { t } from '../../i18n/race.ts';
import { loadedBoard } from './board.ts';

export function Track({
  state,
  me,
}: {
  state: Pick<RoomSnapshot, 'seats' | 'length'>;
  me: string;
}): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing | null>(null);
  const loaded = loadedBoard();
  const lanes = lanesOf(state.seats, me);

  useLayoutEffect(() => {
    drawing.current = loaded && new loaded.Track(loaded.surfaces.track, host.current as HTMLElement);
    return () => drawing.current?.destroy();
  }, [loaded]);
  useLayoutEffect(() => drawing.current?.show(lanes, state.length));

  return (
    <section class="card track" aria-label={t('standings')} style={{ '--lanes': lanes.length }}>
      <div ref={host} class="lanes" />
      <ol class="unseen">
        {lanes.map(({ id, isMe, nickname, level, score, landed, fixing, connected }) => (
          <li key={id}>
            {t('lane', {
              me: isMe,
              nickname,
              level: translatedName(level || 'none'),
              score,
              landed,
              count: state.length,
              fixing,
              connected,
            })}
          </li>
        ))}
      </ol>
    </section>
  );
}
