import { Timer } from './clock.ts';
import type { CourseRooms } from './courses/course-rooms.ts';
import { removeCoursesBefore } from './courses/retention.ts';
import { DAY_MS } from './league/day.ts';
import { stopAwaiting } from './league/results.ts';
import { removeLeagueBefore } from './league/retention.ts';
import type { Services } from './rooms/services.ts';
import { eraseDeleted } from './store/database.ts';
import type { Directory } from './transport/directory.ts';
import { refusalFor } from './transport/failure.ts';

const HOUR_MS = 3_600_000;
const RECOVERY_MS = 5000;
/** After a restart, racers have at least this long to come back before their clock runs on without them. */
const ABANDONED_MS = 60_000;

/** Starts the work that no request asks for, and gives the way to stop it. */
export function startUpkeep(
  services: Services & { courses: CourseRooms },
  directory: Directory,
  retentionDays: number,
): () => void {
  const every = (ms: number, firstMs: number, job: () => Promise<void>): Timer => {
    const timer = new Timer(services.clock);
    const run = async (): Promise<void> => {
      await job().catch((error) => services.log.error({ err: error }, 'upkeep failed'));
      timer.after(ms, run);
    };
    timer.after(firstMs, run);
    return timer;
  };
  const timers = [
    every(HOUR_MS, 0, () => removeOld(services, retentionDays)),
    every(RECOVERY_MS, 0, () => services.courses.recover()),
    every(ABANDONED_MS, ABANDONED_MS, () => wakeAbandoned(services, directory)),
  ];
  return () => {
    for (const timer of timers) timer.stop();
  };
}

/** With 0 days, all that was ever used is kept. */
export async function removeOld({ store }: Pick<Services, 'store'>, days: number): Promise<void> {
  const daysAgo = (count: number): number => store.clock.now() - count * DAY_MS;
  await store.removeNeverJoined('table', daysAgo(1));
  await store.removeNeverJoined('duel', daysAgo(1));
  await store.removeNeverJoined('class', daysAgo(90));
  if (days) {
    await removeCoursesBefore(store, daysAgo(days));
    await store.removeUnusedSince(daysAgo(days));
    await removeLeagueBefore(store.db, daysAgo(days));
  }
  await eraseDeleted(store.db);
}

/** Opens the rooms whose timed match no process is running, so that it ends and is rated. */
async function wakeAbandoned({ store, clock, log }: Services, directory: Directory): Promise<void> {
  const awaited = await store.db
    .selectFrom('awaited_results')
    .leftJoin('rooms', 'rooms.code', 'awaited_results.room')
    .leftJoin('processes', 'processes.id', 'rooms.owner')
    .select(['room', 'round'])
    .where(({ fn, eb, lit }) =>
      eb(fn.coalesce('beat_at', 'touched_at', lit(0)), '<=', clock.now() - ABANDONED_MS),
    )
    .execute();
  for (const { room, round } of awaited) {
    const isAwaited = await directory
      .ask(room, { type: 'wake' })
      .catch((error) => refusalFor(error, log).code !== 'no-such-room');
    if (!isAwaited) await stopAwaiting(store.db, room, round);
  }
}
