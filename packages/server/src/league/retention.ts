import type { Database } from '../store/database.ts';
import { dayOf } from './day.ts';

/** Removes results and challenges from before `time`, and the guests who have played nothing since. */
export async function removeLeagueBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom('results').where('at', '<', time).execute();
  // A match stays on record as long as its log, or reopening the room would record its result again.
  await db.deleteFrom('matches').where('room', 'not in', db.selectFrom('rooms').select('code')).execute();
  for (const table of ['dailies', 'daily_tries'] as const)
    await db.deleteFrom(table).where('day', '<', dayOf(time)).execute();
  await db
    .deleteFrom('guests')
    .where('created_at', '<', time)
    .where('id', 'not in', db.selectFrom('results').select('guest'))
    .execute();
  await db.deleteFrom('met').where('guest', 'not in', db.selectFrom('guests').select('id')).execute();
}
