import type { Class, ClassEvent } from '@mergerace/shared/classroom/class';
import { duellistOf } from '@mergerace/shared/classroom/duel-round';
import { CLASS_LOG, fold } from '@mergerace/shared/log/log';
import { hashOf, newSecret } from '../../secrets.ts';
import type { Store } from '../../store/store.ts';

/** What is left of an event once a seat's holder is forgotten. The seat itself stays, since later ones are numbered after it. */
function without(event: ClassEvent, state: Class, student: string, seat: string): ClassEvent[] {
  if (event.type === 'joined' && event.guest === student)
    return [{ type: 'joined', at: event.at, nickname: '', keyHash: hashOf(newSecret()) }];
  if (event.type === 'renamed' && event.seat === seat) return [];
  if (event.type === 'played' && 'racer' in event.event && event.event.racer === seat) return [];
  // Their partner's duel rests on these moves, so only the code goes.
  if (event.type === 'duelled' && event.event.type === 'move' && duellistOf(state, event) === seat) {
    const { judged, action } = event.event;
    const blank = judged && { ...judged, text: '', verdict: { passed: judged.verdict.passed, checks: [] } };
    return [action === 'pull' ? event : { ...event, event: { ...event.event, judged: blank } }];
  }
  return [event];
}

/** Rewrites the log of a stopped class without one student's nickname and moves. */
export async function eraseSeat(store: Store, room: string, student: string): Promise<void> {
  const seats = new Set<string>();
  const { state } = await store.read(room, CLASS_LOG, (event, { roster }) => {
    if (event.type === 'joined')
      for (const { id, guest } of roster.seats) if (guest === student) seats.add(id);
  });
  if (!seats.size) return;
  await store.db.transaction().execute(async (db) => {
    const rows = await db.selectFrom('events').selectAll().where('room', '=', room).orderBy('seq').execute();
    const rewritten = rows.map((row) => {
      let events: ClassEvent[] = JSON.parse(row.body);
      for (const seat of seats) events = events.flatMap((event) => without(event, state, student, seat));
      return { seq: row.seq, format: row.format ?? 0, body: JSON.stringify(events) };
    });
    // It throws, and nothing is written, if the log would no longer add up.
    fold(CLASS_LOG, rewritten);
    for (const [index, { seq, body }] of rewritten.entries())
      if (body !== rows[index]?.body)
        await db
          .updateTable('events')
          .set({ body })
          .where('room', '=', room)
          .where('seq', '=', seq)
          .execute();
  });
}
