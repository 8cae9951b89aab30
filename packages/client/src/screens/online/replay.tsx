import { framesOf } from '@mergerace/shared/match/recording';
import type { Match } from '@mergerace/shared/match/state';
import { viewFor } from '@mergerace/shared/match/view';
import type { Replay } from '@mergerace/shared/protocol/league';
import { fromFlat } from '@mergerace/shared/puzzle/flat';
import { progressOf } from '@mergerace/shared/race/snapshot';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/online.ts';
import { t as race } from '../../i18n/race.ts';
import { request } from '../../session/api.ts';
import { Brand, DeadEnd, Loading } from '../parts/page.tsx';
import { RoomButton } from '../parts/room-button.tsx';
import { Switches } from '../parts/switches.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { clockTime, dateAndTime, levelName } from '../parts/words.ts';
import { Feedback } from '../race/feedback.tsx';
import { noticeFor } from '../race/notice.ts';
import { Track } from '../race/track.tsx';
import { BoardView } from './board-view.tsx';

const TICK_MS = 100;
const SPEEDS = [1, 4, 16];

/** It starts by following `racer`, or else the first who stayed to the end. */
export function ReplayPage({ id, racer }: { id: string; racer?: string }): JSX.Element {
  const { value: replay, error } = useFetched(() => request<Replay>(`replays/${id}`));
  if (error) return <DeadEnd message={error} />;
  if (!replay) return <Loading what={t('replay-loading')} />;
  const { entrants } = replay;
  const first =
    entrants.find((entrant) => entrant.id === racer) ?? entrants.find(({ left }) => !left) ?? entrants[0];
  return <Playback id={id} replay={replay} first={first?.id ?? ''} />;
}

function Playback({ id, replay, first }: { id: string; replay: Replay; first: string }): JSX.Element {
  const { entrants, moves, deal } = replay;
  const frames = useMemo(
    () =>
      framesOf({
        ...replay,
        deal: replay.deal.map((puzzle) => ('stops' in puzzle ? puzzle : fromFlat(puzzle))),
      }),
    [replay],
  );
  const duration = Math.ceil((moves.at(-1)?.at ?? 0) / TICK_MS) * TICK_MS;
  const [time, setTime] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(4);
  const [followed, follow] = useState(first);
  const isPlaying = playing && time < duration;
  useEffect(() => {
    document.title = common('page-title', { title: t('replay') });
    if (!isPlaying) return;
    const timer = setInterval(() => setTime((now) => Math.min(duration, now + TICK_MS * speed)), TICK_MS);
    return () => clearInterval(timer);
  }, [isPlaying, speed, duration]);

  const match = frames[moves.findLastIndex(({ at }) => at <= time) + 1] as Match;
  const view = useMemo(() => viewFor(match, followed, time), [match.racers[followed], followed]);
  const seats = entrants.map(({ id, nickname, level }) => [
    id,
    { nickname, level: level ?? '', ready: true, connected: true, ...progressOf(match.racers[id]) },
  ]);
  const racer = entrants.find((entrant) => entrant.id === followed);
  const { tone, headline } = noticeFor(view, false, false);
  const togglePlay = (): void => {
    if (time >= duration) setTime(0);
    setPlaying(!isPlaying);
  };

  return (
    <div class="race">
      <header class="top">
        <Brand />
        <h1 class="muted whereabouts replay-title">
          {t('replay-heading', { time: dateAndTime(replay.endedAt) })}
        </h1>
        <Switches />
      </header>
      <main>
        <Track state={{ seats: Object.fromEntries(seats), length: deal.length }} me="" />
        <BoardView view={view} length={deal.length} note={race('tier', { tier: view.puzzle.tier })} />
        <Feedback
          view={view}
          notice={{ tone, headline, detail: racer?.nickname ?? '' }}
          coaching=""
          lingers
          studying={false}
          waitMs={0}
        />
        <div class="row scrubber">
          <button type="button" onClick={togglePlay}>
            {t(isPlaying ? 'pause' : 'play')}
          </button>
          <input
            type="range"
            aria-label={t('scrubber')}
            aria-valuetext={clockTime(time)}
            min={0}
            max={duration}
            step={TICK_MS}
            value={time}
            onInput={(event) => setTime(event.currentTarget.valueAsNumber)}
          />
          <code>
            {clockTime(time)} / {clockTime(duration)}
          </code>
          <select
            aria-label={t('speed')}
            value={speed}
            onChange={(event) => setSpeed(Number(event.currentTarget.value))}
          >
            {SPEEDS.map((option) => (
              <option value={option}>×{option}</option>
            ))}
          </select>
          <select
            aria-label={t('follow')}
            value={followed}
            onChange={(event) => follow(event.currentTarget.value)}
          >
            {entrants.map(({ id, nickname, level }) => (
              <option value={id}>{level ? `${nickname} (${levelName(level)})` : nickname}</option>
            ))}
          </select>
          {!racer?.level && (
            <RoomButton primary request={{ ghost: { replay: id, racer: followed } }}>
              {t('race-ghost')}
            </RoomButton>
          )}
        </div>
      </main>
    </div>
  );
}
