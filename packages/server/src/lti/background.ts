import { Timer } from '../clock.ts';
import type { Grades } from '../courses/grades.ts';
import { queueGrades } from './grade-queue.ts';
import { GradeSender } from './grade-sender.ts';
import { removeExpired } from './tickets.ts';
import type { Tool } from './tool.ts';

const POLL_MS = 2000;
const SWEEP_MS = 600_000;

/** Queues each grade as it changes, sends the queue, and removes what has expired. Gives the way to stop. */
export function startBackground(tool: Tool, grades: Grades): () => void {
  const { clock, log } = tool;
  grades.onChange((db, whose) => queueGrades(db, whose, clock.now()));

  let isStopped = false;
  /** A job that gives true runs again at once. */
  const repeat = (ms: number, job: () => Promise<unknown>): Timer => {
    const timer = new Timer(clock);
    const run = async (): Promise<void> => {
      const hasMore = await job().catch((error) => {
        // A grade that is on its way when the database closes is sent again.
        if (!isStopped) log.error({ err: error }, 'the work for LTI platforms failed');
      });
      timer.after(hasMore ? 0 : ms, run);
    };
    timer.after(0, run);
    return timer;
  };
  const senders = tool.platforms.map((platform) => new GradeSender(tool, platform));
  const timers = [
    repeat(SWEEP_MS, () => removeExpired(tool)),
    ...senders.map((sender) => repeat(POLL_MS, () => sender.sendNext())),
  ];
  return () => {
    isStopped = true;
    for (const timer of timers) timer.stop();
  };
}
