import { LOCALE_HEADER } from '@mergerace/shared/locale';
import { Router } from 'express';
import type { Locales } from '../../packs/translation/locales.ts';

/** The replies that show puzzles, lessons or plans. One that is stored or edited, such as an export, stays as written. */
const TRANSLATED = [
  '/catalog',
  '/lessons/:id',
  '/class-options{/*rest}',
  '/courses/:course/class-options{/*rest}',
  '/classes/:code/report',
  '/rooms/*rest',
  '/replays/:id',
];

/** Goes before the routes whose replies it translates. */
export function localeRoutes(locales: Locales): Router {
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
      const translator = locales.get(request.get(LOCALE_HEADER))?.translator;
      const json = response.json.bind(response);
      if (translator) response.json = (body) => json(response.statusCode < 400 ? translator.all(body) : body);
      next();
    });
}
