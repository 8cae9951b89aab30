import { type Class, type ClassEvent, isRunning } from '@mergerace/shared/classroom/class';
import { roundOf } from '@mergerace/shared/classroom/progress';
import { reportOf } from '@mergerace/shared/classroom/report';
import { learnerReview } from '@mergerace/shared/classroom/views';
import { CLASS_LOG } from '@mergerace/shared/log/log';
import { toLines } from '@mergerace/shared/merge/lines';
import { CLOSE_DELETED } from '@mergerace/shared/protocol/room-code';
import { judgeFile } from '@mergerace/shared/puzzle/judge';
import { Refusal } from '@mergerace/shared/refusal';
import { parserFor } from '@mergerace/syntax/parser';
import { eraseDeleted } from '../../store/database.ts';
import { requireHostKey, requireSeat } from '../admission.ts';
import type { Room } from '../kind.ts';
import type { Requests } from '../requests.ts';
import { personalCodeOf } from './codes.ts';
import { enterRound } from './entering.ts';
import { exportOf } from './export.ts';

/** What a class answers over HTTP. */
export function classRequests(room: Room<Class, ClassEvent>): Partial<Requests> {
  const { code, sockets } = room;
  const { store, grader, clock } = room.services;
  return {
    status(key) {
      const { title, deadline, rounds, roster } = room.state;
      const { id } = requireSeat(roster, key);
      const round = rounds[roundOf(room.state, id) ?? -1];
      const isPlaying = round && round.match?.racers[id]?.stage !== 'done';
      const hasMore = round || rounds.some(({ match, skipped }) => !match && !skipped);
      const finished = rounds.filter(({ match }) => match?.over).length;
      return {
        status: isPlaying ? 'playing' : hasMore ? 'waiting' : 'over',
        mode: 'class',
        lesson: '',
        finished,
        title,
        deadline,
      };
    },

    review(key, round) {
      const seat = requireSeat(room.state.roster, key);
      return {
        mode: 'class',
        lesson: '',
        seat: seat.id,
        review: learnerReview(room.state, seat, round - 1),
        outcome: null,
      };
    },

    report(hostKey) {
      requireHostKey(room.state.roster, hostKey);
      return reportOf(room.state);
    },

    async export(hostKey) {
      requireHostKey(room.state.roster, hostKey);
      const events: ClassEvent[] = [];
      const { state } = await store.read(code, CLASS_LOG, (event) => events.push(event));
      return exportOf(state, events);
    },

    async delete(hostKey) {
      requireHostKey(room.state.roster, hostKey);
      // A write that came after the deletion would leave a row of the log behind.
      await room.stop();
      await store.remove(code).catch((error) => {
        sockets.close();
        throw error;
      });
      sockets.close({ closeCode: CLOSE_DELETED });
      await eraseDeleted(store.db);
    },

    async submit({ code: personalCode, puzzle: puzzleId, text }) {
      const { rounds, roster } = room.state;
      const learner = roster.seats.find((seat) => personalCodeOf(seat) === personalCode);
      if (!learner) throw new Refusal('wrong-personal-code');
      const round = rounds.findIndex(
        (other) => isRunning(other) && other.plan.terminal && other.deal.some(({ id }) => id === puzzleId),
      );
      const deal = rounds[round]?.deal ?? [];
      const pr = deal.findIndex(({ id }) => id === puzzleId);
      if (!deal[pr]) throw new Refusal('no-such-task');

      const at = clock.now();
      // If they cannot be entered, the hand-in below is refused with the reason.
      await enterRound(room, learner.id, round).catch(() => {});
      const report = await judgeFile(deal[pr], text, grader.for(learner), parserFor);
      const event = { type: 'hand-in', at, racer: learner.id, pr, lines: toLines(text), report } as const;
      await room.record({ type: 'played', at, round, event });
      return report;
    },
  };
}
