import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { exportPuzzle } from '@mergerace/git/exercise/export';
import { taskFileName } from '@mergerace/git/exercise/layout';
import { readTaskId, TASKS_FORMAT } from '@mergerace/shared/classroom/task';
import { InputError } from '@mergerace/shared/input-error';
import { shellPath } from '@mergerace/shared/shell';
import { z } from 'zod';
import { puzzleOfTask, saveTask } from './fetched-task.ts';
import { askServer, submissionsUrl } from './submit.ts';
import { printLines } from './terminal.ts';

const SentTask = z
  .looseObject({ id: z.string().refine(readTaskId), number: z.int().min(1) })
  .refine((task) => {
    try {
      return puzzleOfTask(task);
    } catch {
      return false;
    }
  });
const SentTasks = z.union([
  z.object({
    format: z.literal(TASKS_FORMAT),
    sets: z.array(
      z.object({ room: z.string().regex(/^\w{1,20}$/), title: z.string(), tasks: z.array(SentTask) }),
    ),
  }),
  z.object({ format: z.number().gt(TASKS_FORMAT) }),
]);

/** The room's code keeps one attempt's folders apart from the next one's. */
function folderName(title: string, room: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return [[...words.join('-')].slice(0, 40).join(''), room].filter(Boolean).join('-');
}

/** Builds a repository for each task that is open under a personal code. It leaves alone those that are there already. */
export async function fetchTasks(
  code: string,
  into: string | undefined,
  { server }: { server: string },
): Promise<void> {
  const url = new URL('tasks', submissionsUrl(server));
  const headers = { authorization: `Bearer ${encodeURIComponent(code.trim())}` };
  const sent = await askServer(url, { headers }, SentTasks, 'The server refused');
  if (!('sets' in sent))
    throw new InputError('This server is newer than your mergerace. Upgrade it, and fetch again.');
  const handIn = (under: string): string => `mergerace check --submit ${under} --server ${shellPath(server)}`;

  for (const { room, title, tasks } of sent.sets) {
    printLines([title]);
    for (const task of tasks) {
      const folder = join(into ?? '.', folderName(title, room), String(task.number));
      if (existsSync(join(folder, '.git'))) {
        printLines([`  ${shellPath(folder)} is there already, and was left as it is`]);
        continue;
      }
      const exercise = await exportPuzzle(puzzleOfTask(task), folder);
      saveTask(exercise.folder, task);
      appendFileSync(
        join(exercise.folder, taskFileName(exercise.puzzle)),
        `\nThe checks of this task are on the server, and your first hand-in counts: \`${handIn('YOUR-CODE')}\`\n`,
      );
      printLines([`  ${shellPath(folder)}`]);
    }
  }
  printLines([
    'In each folder, read TASK.md, resolve the conflict and finish in git. "mergerace check" says what is left.',
    `Then hand it in from there. The first hand-in counts:`,
    `  ${handIn(shellPath(code.trim()))}`,
  ]);
}
