import { type Class, type ClassEvent, roundAt } from '@mergerace/shared/classroom/class';
import { debriefOf, isTypedAnswer } from '@mergerace/shared/classroom/debrief';
import { gistOf } from '@mergerace/shared/match/marking';
import { HOST_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import { shownLines } from '@mergerace/shared/puzzle/key';
import { viewAt } from '@mergerace/shared/puzzle/view';
import { Refusal } from '@mergerace/shared/refusal';
import { hashOf, randomCode } from '../../secrets.ts';
import type { Receiver, Room } from '../kind.ts';
import { receiver } from '../visitor.ts';
import type { ClassAudience } from './audience.ts';

const SEAT_CODE_LENGTH = 8;
/** A round that is reopened after its time ran out gets this long. */
const REOPENED_MS = 60_000;

/** A course decides who holds a seat, and all about an attempt at homework but the ruling on an answer. */
export function requireOwnSay({ course }: Class, type: string): void {
  const isTheirs = course?.isAttempt
    ? type === 'focus' || type === 'accept'
    : !course || type !== 'hand-back';
  if (!isTheirs) throw new Refusal('set-by-course');
}

/** What the host may do. Whoever calls this has checked that it is the host. */
export function hostMessages(room: Room<Class, ClassEvent>, audience: ClassAudience): Receiver {
  const { store, clock } = room.services;
  const now = (): number => clock.now();
  return receiver(HOST_MESSAGES, {
    start: (_, { round }) => room.record({ type: 'started', at: now(), round }),
    skip: (_, change) => room.record({ type: 'skipped', at: now(), ...change }),
    pause: (_, { paused }) => room.pause(paused),
    extend: (_, { seconds, learner }) =>
      room.recordInRunning({ type: 'extend', at: now(), ms: seconds * 1000, racer: learner }),
    end: () => room.recordInRunning({ type: 'end', at: now() }),
    reopen: (_, { round }) => room.record({ type: 'reopened', at: now(), round, ms: REOPENED_MS }),
    homework: async (_, { deadline, reopen }) => {
      await room.record({ type: reopen ? 'homework-reopened' : 'homework', at: now(), deadline });
      if (!room.state.course) await store.keepUntil(room.code, deadline);
    },

    lock: (_, { locked }) => room.record({ type: 'locked', at: now(), locked }),
    rename: (_, { learner, nickname }) =>
      room.record({ type: 'renamed', at: now(), seat: learner, nickname }),
    remove: (_, { learner }) => room.record({ type: 'removed', at: now(), seat: learner }),
    'hand-back': async ({ id }, { learner }) => {
      const code = randomCode(SEAT_CODE_LENGTH);
      await room.record({ type: 'handed-back', at: now(), seat: learner, codeHash: hashOf(code) });
      room.sockets.send(id, 'seat-code', { learner, code });
    },

    accept: (_, { round, pr, chunk, group, accepted }) => {
      const debrief = debriefOf(room.state, round, pr);
      const typed = debrief?.chunks[chunk]?.groups.find((one) => one.id === group && isTypedAnswer(one));
      if (!debrief || !typed) throw new Refusal('no-such-answer');
      const { path } = viewAt(debrief, chunk);
      const event = {
        type: 'ruling',
        at: now(),
        pr,
        chunk,
        gist: gistOf(shownLines(typed), path),
        path,
        accepted,
      } as const;
      return room.record({ type: 'played', at: event.at, round, event });
    },
    focus: ({ id }, focus) => {
      roundAt(room.state, focus.round);
      audience.focus.set(id, focus);
    },
    reveal: (_, focus) => {
      if (focus.pr !== null && !roundAt(room.state, focus.round).match?.over)
        throw new Refusal('reveal-too-soon');
      audience.revealed = focus.pr === null ? null : focus;
    },
  });
}
