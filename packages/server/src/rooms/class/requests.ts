import { type Class, type ClassEvent, isRunning, requireInTime } from '@mergerace/shared/classroom/class';
import { duelAt } from '@mergerace/shared/classroom/duel-round';
import { judgeHandIn, type Work } from '@mergerace/shared/classroom/hand-in';
import { isDoneWith, roundOf } from '@mergerace/shared/classroom/progress';
import { reportOf } from '@mergerace/shared/classroom/report';
import { taskId, tasksOf } from '@mergerace/shared/classroom/task';
import { learnerReview } from '@mergerace/shared/classroom/views';
import { historyOf } from '@mergerace/shared/duel/history';
import { CLASS_LOG } from '@mergerace/shared/log/log';
import { CLOSE_DELETED } from '@mergerace/shared/protocol/room-code';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { Refusal } from '@mergerace/shared/refusal';
import type { Seat } from '@mergerace/shared/roster/roster';
import { parserFor } from '@mergerace/syntax/parser';
import { eraseDeleted } from '../../store/database.ts';
import { requireHostKey, requireSeat } from '../admission.ts';
import { seatsOf } from '../duel/runner.ts';
import type { Room } from '../kind.ts';
import type { Requests } from '../requests.ts';
import { personalCodeOf } from './codes.ts';
import type { CourseFollower } from './course-follower.ts';
import { enterRound } from './entering.ts';
import { eraseSeat } from './erase.ts';
import { exportOf } from './export.ts';

/** What a class answers over HTTP. */
export function classRequests(room: Room<Class, ClassEvent>, follower?: CourseFollower): Partial<Requests> {
  const { code, sockets } = room;
  const { store, clock, courses } = room.services;
  const learnerWith = (personalCode: string): Seat => {
    const learner = room.state.roster.seats.find((seat) => personalCodeOf(seat) === personalCode);
    if (!learner) throw new Refusal('wrong-personal-code');
    return learner;
  };
  return {
    async enrol(student, nickname) {
      if (!follower) throw new Refusal('no-such-class');
      await follower.seat(student, nickname);
    },

    async erase(student) {
      await room.stop();
      await eraseSeat(store, code, student).finally(() => sockets.close());
    },

    tasks(personalCode) {
      learnerWith(personalCode);
      return tasksOf(room.state, code);
    },

    status(key) {
      const { title, deadline, rounds, roster } = room.state;
      const { id } = requireSeat(roster, key);
      const round = rounds[roundOf(room.state, id) ?? -1];
      const isPlaying = round && !isDoneWith(round, id);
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
        review: learnerReview(room.state, seat, round - 1, clock.now()),
        outcome: null,
      };
    },

    history(key, match) {
      return historyOf(duelAt(room.state, match), requireSeat(room.state.roster, key).id, seatsOf(room));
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
      const remove = async (): Promise<void> => {
        if (follower) await courses.forget(code);
        await store.remove(code);
      };
      await remove().catch((error) => {
        sockets.close();
        throw error;
      });
      sockets.close({ closeCode: CLOSE_DELETED });
      await eraseDeleted(store.db);
    },

    async submit({ code: personalCode, puzzle: puzzleId, ...work }) {
      const learner = learnerWith(personalCode);
      const task = findTask(room.state, code, puzzleId);
      const at = clock.now();
      requireInTime(room.state, at);
      const report = await room.beforeEnd(handIn(room, learner, task, work, at));
      await follower?.save();
      return report;
    },
  };
}

interface Task {
  round: number;
  pr: number;
  puzzle: Puzzle;
}

async function handIn(
  room: Room<Class, ClassEvent>,
  learner: Seat,
  { round, pr, puzzle }: Task,
  work: Work,
  at: number,
): Promise<Verdict> {
  // If they cannot be entered, the hand-in below is refused with the reason.
  await enterRound(room, learner.id, round).catch(() => {});
  const { lines, report } = await judgeHandIn(puzzle, work, room.services.grader.for(learner), parserFor);
  const event = { type: 'hand-in', at, racer: learner.id, pr, lines, report } as const;
  await room.record({ type: 'played', at, round, event });
  return report;
}

/** A hand-in names its task, or else the puzzle that was exported from a pack. */
function findTask({ rounds, course }: Class, room: string, id: string): Task {
  for (const [round, other] of rounds.entries()) {
    const pr = other.deal.findIndex(
      (puzzle, place) => taskId(room, round, place) === id || (!course && puzzle.id === id),
    );
    const puzzle = other.deal[pr];
    if (puzzle && other.plan.terminal && isRunning(other)) return { round, pr, puzzle };
  }
  const isLate = course?.isAttempt && !rounds.some(isRunning);
  throw new Refusal(isLate ? 'deadline-passed' : 'no-such-task');
}
