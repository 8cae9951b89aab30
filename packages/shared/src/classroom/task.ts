import { chunksOf, merge } from '../merge/merge.ts';
import { type MergedFile, type Puzzle, type Stop, versionsOf } from '../puzzle/puzzle.ts';
import { mergeTrees } from '../puzzle/whole/files.ts';
import { treeOf } from '../puzzle/whole/trees.ts';
import { type Class, isRunning } from './class.ts';

/** Of the reply to `GET /api/tasks`, which is `{ format, sets }`, and of a task that is stored in a repository. */
export const TASKS_FORMAT = 1;

/** A puzzle of a terminal round, as a learner's machine gets it: enough to build its repository, and no key. */
export interface Task extends Pick<Puzzle, 'tier' | 'source' | 'operation' | 'stops'> {
  /** A puzzle's own id would lead to its answers. */
  id: string;
  /** Its place among the tasks of its class, from 1. */
  number: number;
  /** The files that its code imports. */
  modules: Record<string, string>;
}

/** The tasks of one class, or of one attempt at a homework. */
export interface TaskSet {
  room: string;
  title: string;
  tasks: Task[];
}

export function taskId(room: string, round: number, pr: number): string {
  return `task:${room}:${round + 1}:${pr + 1}`;
}

export function readTaskId(id: string): { room: string; round: number; pr: number } | undefined {
  const [, room, round, pr] = /^task:(\w+):(\d+):(\d+)$/.exec(id) ?? [];
  return room ? { room, round: Number(round) - 1, pr: Number(pr) - 1 } : undefined;
}

/** The round judges a file as a whole. Git is given its chunks back. */
function cutAgain(file: MergedFile): MergedFile {
  if (file.conflicts[0]?.kind !== 'whole-file') return file;
  const regions = merge(versionsOf(file));
  return { ...file, regions, conflicts: chunksOf(regions).map(() => ({ kind: 'content', proposal: null })) };
}

/** A stop of a whole merge, without what its answers have put into it. */
function withoutAnswers(stop: Stop, index: number): Stop {
  const { local, remote } = stop;
  if (index) {
    // Its local side is the model answer to the stops before, and git needs only the commit.
    const base = treeOf(stop, 'base');
    return { local, remote, files: mergeTrees({ base, local: base, remote: treeOf(stop, 'remote') }) };
  }
  // To find the file that a clean merge has broken is the task.
  const files = stop.files.map((file) => ({
    ...file,
    conflicts: file.conflicts.filter(({ kind }) => kind !== 'broken-tree'),
  }));
  return { local, remote, files };
}

/** Of the terminal rounds that are running. */
export function tasksOf({ title, rounds }: Class, room: string): TaskSet {
  const all = rounds.flatMap((round, index) =>
    round.plan.terminal
      ? round.deal.map((puzzle, pr) => ({ round, puzzle, id: taskId(room, index, pr) }))
      : [],
  );
  const tasks = all.flatMap(
    ({ round, id, puzzle: { tier, source, operation, stops, key, original } }, index): Task[] => {
      if (!isRunning(round)) return [];
      const cut =
        original?.stops.map(withoutAnswers) ??
        stops.map((stop) => ({ ...stop, files: stop.files.map(cutAgain) }));
      return [{ id, number: index + 1, tier, source, operation, stops: cut, modules: key.modules }];
    },
  );
  return { room, title, tasks };
}
