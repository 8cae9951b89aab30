import { Edit, EXAMPLES } from '@mergerace/shared/authoring/draft';
import { Upload } from '@mergerace/shared/authoring/pack';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { CheckQueue } from '../../authoring/check-queue.ts';
import { exampleDraft } from '../../authoring/examples.ts';
import { PackEditor } from '../../authoring/pack-editor.ts';
import type { RouteContext } from './context.ts';
import { asTeacher } from './course-access.ts';

const PACK = '/courses/:course/pack';
const ExampleName = z.object({ example: z.enum(EXAMPLES) });

/** A course's own puzzles, for its teachers. */
export function coursePackRoutes(context: RouteContext): Router {
  const { services, guards } = context;
  const queue = new CheckQueue(services.grader);
  const editorFor = async (request: Request<{ course: string }>): Promise<PackEditor> => {
    const { course } = await asTeacher(context, request);
    // A course has one share of these, however many teachers it has.
    if (request.method !== 'GET') await guards.perSeat(`pack of ${course.id}`);
    return new PackEditor(services.store.db, queue, course.id);
  };

  return Router()
    .get(PACK, async (request, response) => {
      const editor = await editorFor(request);
      response.json(await editor.list());
    })
    .get(`${PACK}/files`, async (request, response) => {
      const editor = await editorFor(request);
      response.json(await editor.files());
    })
    .post(`${PACK}/files`, async (request, response) => {
      const editor = await editorFor(request);
      const { files, replace } = parseOrRefuse(Upload, request.body);
      response.json(await editor.upload(files, replace));
    })
    .get(`${PACK}/examples/:example`, async (request, response) => {
      await asTeacher(context, request);
      response.json(exampleDraft(parseOrRefuse(ExampleName, request.params).example));
    })
    .post(`${PACK}/trials`, async (request, response) => {
      const editor = await editorFor(request);
      response.json(await editor.try(parseOrRefuse(Edit, request.body).draft));
    })
    .post(`${PACK}/puzzles`, async (request, response) => {
      const editor = await editorFor(request);
      response.json(await editor.save(parseOrRefuse(Edit, request.body)));
    })
    .get(`${PACK}/puzzles/:id`, async (request, response) => {
      const editor = await editorFor(request);
      response.json(await editor.open(request.params.id));
    })
    .put(`${PACK}/puzzles/:id`, async (request, response) => {
      const editor = await editorFor(request);
      response.json(await editor.save(parseOrRefuse(Edit, request.body), request.params.id));
    })
    .delete(`${PACK}/duels/:id`, async (request, response) => {
      const editor = await editorFor(request);
      await editor.removeDuel(request.params.id);
      response.json({});
    })
    .delete(`${PACK}/puzzles/:id`, async (request, response) => {
      const editor = await editorFor(request);
      await editor.remove(request.params.id);
      response.json({});
    });
}
