import { ClassRequest } from '@mergerace/shared/classroom/plan';
import { readTaskId, TASKS_FORMAT } from '@mergerace/shared/classroom/task';
import { Submission } from '@mergerace/shared/protocol/class-messages';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { CODE_LENGTH, readCode, STUDENT_KEY_LENGTH } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { type Request, Router } from 'express';
import { handInCode, openTasks } from '../../courses/tasks.ts';
import { toCsv } from '../../rooms/class/export.ts';
import { planClass } from '../../rooms/class/plan.ts';
import { newSecret } from '../../secrets.ts';
import { classOptionRoutes } from './class-options.ts';
import { bearerOf, type RouteContext } from './context.ts';
import { asStudent, requireClassKey } from './course-access.ts';

export function classRoutes(context: RouteContext): Router {
  const { services, directory, guards } = context;

  /** The class itself checks the secret. */
  const asHost = async <Type extends 'report' | 'export' | 'delete'>(
    request: Request<{ code: string }>,
    type: Type,
  ) => {
    await guards.perSeat(bearerOf(request));
    return guards.guessing(request, () =>
      directory.ask<Type>(readCode(request.params.code), { type, key: bearerOf(request) }),
    );
  };

  /** A student's code stands for the personal code of their seat in the task's room. */
  const classCodeFor = async (request: Request, submission: Submission): Promise<string> => {
    const code = readCode(submission.code);
    if (code.length !== STUDENT_KEY_LENGTH) return code;
    const { course, student } = await asStudent(context, request, code);
    const room = readTaskId(submission.puzzle)?.room;
    if (!room) throw new Refusal('no-such-task');
    return room + (await handInCode(context, course.id, student, room));
  };

  return Router()
    .use(
      '/class-options',
      classOptionRoutes((request) => requireClassKey(context, request).then(() => services.library)),
    )
    .post('/classes', async (request, response) => {
      await requireClassKey(context, request);
      const wanted = parseOrRefuse(ClassRequest, request.body);
      await guards.perAddress('classes', request);
      directory.requireSpace();
      const hostKey = newSecret();
      const code = await services.store.create('class', planClass(services, wanted, hostKey));
      response.status(201).json({ code, hostKey });
    })
    .get('/classes/:code/report', async (request, response) => {
      response.json(await asHost(request, 'report'));
    })
    .get('/classes/:code/export.json', async (request, response) => {
      response.json(await asHost(request, 'export'));
    })
    .get('/classes/:code/export.csv', async (request, response) => {
      const csv = toCsv(await asHost(request, 'report'));
      response.type('csv').send(csv);
    })
    .delete('/classes/:code', async (request, response) => {
      await asHost(request, 'delete');
      response.json({});
    })
    .get('/tasks', async (request, response) => {
      const code = readCode(bearerOf(request));
      if (code.length === STUDENT_KEY_LENGTH) {
        const { course, student } = await asStudent(context, request);
        return void response.json({ format: TASKS_FORMAT, sets: await openTasks(context, course, student) });
      }
      await guards.perSeat(code);
      const set = await guards.guessing(request, () =>
        directory.ask(code.slice(0, CODE_LENGTH), { type: 'tasks', personalCode: code.slice(CODE_LENGTH) }),
      );
      if (!set.tasks.length) throw new Refusal('no-tasks');
      response.json({ format: TASKS_FORMAT, sets: [set] });
    })
    .post('/submissions', async (request, response) => {
      const submission = parseOrRefuse(Submission, request.body);
      const code = await classCodeFor(request, submission);
      await guards.perSeat(code);
      const personal = { ...submission, code: code.slice(CODE_LENGTH) };
      response.json(
        await guards.guessing(request, () =>
          directory.ask(code.slice(0, CODE_LENGTH), { type: 'submit', submission: personal }),
        ),
      );
    });
}
