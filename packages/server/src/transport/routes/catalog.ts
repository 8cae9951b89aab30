import { bodyIn } from '@mergerace/shared/lesson/lesson';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import type { Catalog, LanguageSummary, LessonText } from '@mergerace/shared/protocol/catalog';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { DEAL_LANGUAGES, DEFAULT_LANGUAGE, type DealLanguage } from '@mergerace/shared/puzzle/deal-language';
import { Router } from 'express';
import { z } from 'zod';
import { courseLanguage, type Library, packIn, sourceOf } from '../../packs/library.ts';
import type { RouteContext } from './context.ts';
import { localeRoutes } from './locales.ts';

const LessonQuery = z.object({ language: z.enum(DEAL_LANGUAGES).optional() });

export function catalogRoutes({ services, lanUrls }: RouteContext): Router {
  const { library, advisor } = services;
  const languages = Object.fromEntries(
    DEAL_LANGUAGES.map((language) => [language, summaryOf(library, language)]),
  ) as Catalog['languages'];

  return Router()
    .use(localeRoutes(services))
    .get('/catalog', (_request, response) => {
      response.json({
        packs: library.packs
          .filter(({ classOnly, tiers }) => !classOnly && tiers.length)
          .map(({ id, name, tiers, languages }) => ({ id, name, tiers, languages })),
        concepts: languages[DEFAULT_LANGUAGE].concepts,
        languages,
        lessons: library.lessons.map(({ id, title, summary }) => ({ id, title, summary })),
        levels: [...advisor.levels],
        lanUrls,
      } satisfies Catalog);
    })
    .get('/lessons/:id', (request, response, next) => {
      const lesson = library.lessons.find(({ id }) => id === request.params.id);
      if (!lesson) return next();
      const { language = DEFAULT_LANGUAGE } = parseOrRefuse(LessonQuery, request.query);
      const { id, title, summary, takeaway, puzzles, duel } = lesson;
      const body = bodyIn(lesson, languages[language].course);
      response.json({
        id,
        title,
        summary,
        body,
        takeaway,
        duel,
        puzzleCount: puzzles.length,
      } satisfies LessonText);
    });
}

function summaryOf(library: Library, language: DealLanguage): LanguageSummary {
  const { curated, snippets } = sourceOf(packIn(library, BUILT_IN_PACK), language);
  return {
    concepts: [...new Set(curated.flatMap(({ concepts }) => concepts))],
    generated: snippets.length > 0,
    course: courseLanguage(library, language),
  };
}
