import { type Class, type ClassEvent, isRunning, roundAt } from '@mergerace/shared/classroom/class';
import { debriefOf } from '@mergerace/shared/classroom/debrief';
import { gistOf } from '@mergerace/shared/match/marking';
import type { MatchEvent } from '@mergerace/shared/match/match';
import type { HOST_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { hashOf, randomCode } from '../../secrets.ts';
import type { Journal } from '../../store/journal.ts';
import type { Store } from '../../store/store.ts';
import type { Handlers, Wire } from '../venue.ts';
import type { Audience } from './audience.ts';

const SEAT_CODE_LENGTH = 8;

/** Stores an event in every running round. Only homework has more than one. */
export async function inRunningRounds(journal: Journal<Class, ClassEvent>, event: MatchEvent): Promise<void> {
  const running = [...journal.state.rounds.entries()].filter(([, round]) => isRunning(round));
  if (!running.length) throw new Refusal('out-of-turn', 'No round is running.');
  await Promise.all(running.map(([round]) => journal.record({ type: 'played', at: event.at, round, event })));
}

/** What the host may do. Whoever calls these has checked that it is the host. */
export function hostActions(
  journal: Journal<Class, ClassEvent>,
  store: Store,
  audience: Audience,
  wire: Wire,
): Handlers<typeof HOST_MESSAGES> {
  return {
    start: (_, { round }) => journal.record({ type: 'started', at: Date.now(), round }),
    skip: (_, change) => journal.record({ type: 'skipped', at: Date.now(), ...change }),
    pause: (_, { paused }) => inRunningRounds(journal, { type: paused ? 'pause' : 'resume', at: Date.now() }),
    extend: (_, { seconds, learner }) =>
      inRunningRounds(journal, { type: 'extend', at: Date.now(), ms: seconds * 1000, racer: learner }),
    end: () => inRunningRounds(journal, { type: 'end', at: Date.now() }),
    homework: async (_, { deadline }) => {
      await journal.record({ type: 'homework', at: Date.now(), deadline });
      await store.keepUntil(journal.code, deadline);
    },
    lock: (_, { locked }) => journal.record({ type: 'locked', at: Date.now(), locked }),
    rename: (_, change) => journal.record({ type: 'renamed', at: Date.now(), ...change }),
    remove: (_, { learner }) => journal.record({ type: 'removed', at: Date.now(), learner }),
    'hand-back': async ({ id }, { learner }) => {
      const code = randomCode(SEAT_CODE_LENGTH);
      await journal.record({ type: 'handed-back', at: Date.now(), learner, codeHash: hashOf(code) });
      wire.send(id, 'seat-code', { learner, code });
    },
    accept: (_, { round, pr, chunk, group, accepted }) => {
      const debrief = debriefOf(journal.state, roundAt(journal.state, round), pr);
      const typed = debrief?.chunks[chunk]?.groups.find(({ id, pick }) => id === group && !pick);
      if (!typed) throw new Refusal('malformed', 'group: nobody typed that answer');
      const event = {
        type: 'ruling',
        at: Date.now(),
        pr,
        chunk,
        gist: gistOf(typed.lines),
        accepted,
      } as const;
      return journal.record({ type: 'played', at: event.at, round, event });
    },
    focus: ({ id }, focus) => {
      roundAt(journal.state, focus.round);
      audience.hosts.set(id, focus);
    },
    reveal: (_, focus) => {
      if (focus.pr !== null && !roundAt(journal.state, focus.round).match?.over)
        throw new Refusal('too-early', 'End the round before you show its answers.');
      audience.revealed = focus.pr === null ? null : focus;
    },
  };
}
