import { LOCALE_HEADER } from '@mergerace/shared/locale';
import type { Catalog, LessonText } from '@mergerace/shared/protocol/catalog';
import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import { Refusal, type SentRefusal } from '@mergerace/shared/refusal';
import { t } from '../i18n/common.ts';
import { refusalText } from '../i18n/rules.ts';
import { progress } from './progress.ts';

const TIMEOUT_MS = 10_000;

interface Options {
  /** A host's secret, or the operator's key for making classes. */
  secret?: string;
  method?: string;
  timeoutMs?: number;
}

/** A refusal with its sentence as its message, so that it can be shown as any other error is. */
export function worded(refusal: SentRefusal): Refusal {
  return Object.assign(new Refusal(refusal.reason, refusal.values), {
    code: refusal.code,
    message: refusalText(refusal),
  });
}

/** Throws a `Refusal` if the server says no, and a plain error if it cannot be reached. */
export async function requestFile(
  path: string,
  body?: object,
  { secret, method, timeoutMs = TIMEOUT_MS }: Options = {},
): Promise<Blob> {
  let refusal: SentRefusal;
  try {
    const response = await fetch(`/api/${path}`, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: {
        [LOCALE_HEADER]: document.documentElement.lang,
        ...(body && { 'content-type': 'application/json' }),
        ...(secret && { authorization: `Bearer ${encodeURIComponent(secret)}` }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return await response.blob();
    refusal = await response.json();
  } catch (cause) {
    throw new Error(t('unreachable'), { cause });
  }
  throw worded(refusal);
}

export async function request<T>(path: string, body?: object, options?: Options): Promise<T> {
  return JSON.parse(await (await requestFile(path, body, options)).text());
}

export const getCatalog = (): Promise<Catalog> => request('catalog');
export const getLesson = (id: string): Promise<LessonText> =>
  request(`lessons/${id}?language=${progress.peek().language}`);
export const createRoom = (options: RoomRequest): Promise<{ code: string }> =>
  request('rooms', { language: progress.peek().language, ...options });
