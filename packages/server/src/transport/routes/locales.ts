import { LOCALE_HEADER } from '@mergerace/shared/locale';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Router } from 'express';
import { translatorFor } from '../../authoring/course-translator.ts';
import { placeOf } from '../../courses/course-rooms.ts';
import type { Services } from '../../rooms/services.ts';

/** The replies that show puzzles, lessons or plans. One that is stored or edited, such as an export, stays as written. */
const TRANSLATED = [
  '/catalog',
  '/lessons/:id',
  '/class-options{/*rest}',
  '/courses/:course/class-options{/*rest}',
  '/classes/:code/report',
  '/rooms/:code{/*rest}',
  '/replays/:id',
];

/** Goes before the routes whose replies it translates. */
export function localeRoutes(services: Services): Router {
  const { locales } = services.library;
  const courseOf = async ({
    course,
    code,
  }: {
    course?: string;
    code?: string;
  }): Promise<string | undefined> =>
    code ? (await placeOf(services.store.db, readCode(code)).catch(() => undefined))?.course : course;

  return Router()
    .get('/locales', (_request, response) => {
      response.json(locales.offered);
    })
    .get('/locales/:tag', (request, response, next) => {
      const locale = locales.get(request.params.tag);
      if (!locale) return next();
      response.set('cache-control', 'no-cache').json(locale.messages);
    })
    .get(TRANSLATED, (request, response, next) => {
      const [locale, params] = [request.get(LOCALE_HEADER), request.params];
      if (!locales.get(locale)) return next();
      const json = response.json.bind(response);
      // A course's pack is read only for a request that has been let in.
      response.json = (body) => {
        if (response.statusCode >= 400) return json(body);
        courseOf(params)
          .then((course) => translatorFor(services, locale, course))
          .then((translator) => json(translator?.all(body) ?? body))
          .catch(next);
        return response;
      };
      next();
    });
}
