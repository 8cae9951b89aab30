import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import type { Catalog, LessonText } from '@mergerace/shared/protocol/catalog';
import { Router } from 'express';
import { packIn, sourceOf } from '../../packs/library.ts';
import type { RouteContext } from './context.ts';

export function catalogRoutes({ services: { library, advisor }, lanUrls }: RouteContext): Router {
  return Router()
    .get('/catalog', (_request, response) => {
      response.json({
        packs: library.packs
          .filter(({ classOnly }) => !classOnly)
          .map(({ id, name, tiers }) => ({ id, name, tiers })),
        concepts: [
          ...new Set(sourceOf(packIn(library, BUILT_IN_PACK)).curated.flatMap(({ concepts }) => concepts)),
        ],
        lessons: library.lessons.map(({ id, title, summary }) => ({ id, title, summary })),
        levels: [...advisor.levels],
        lanUrls,
      } satisfies Catalog);
    })
    .get('/lessons/:id', (request, response, next) => {
      const lesson = library.lessons.find(({ id }) => id === request.params.id);
      if (!lesson) return next();
      const { id, title, summary, body, takeaway, puzzles } = lesson;
      response.json({ id, title, summary, body, takeaway, puzzleCount: puzzles.length } satisfies LessonText);
    });
}
