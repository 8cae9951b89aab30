import type { Catalog, LessonText } from '@mergerace/shared/protocol/catalog';
import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';

const TIMEOUT_MS = 10_000;

/** Throws a `Refusal` if the server says no, and a plain error if it cannot be reached. */
export async function request<T>(path: string, body?: object): Promise<T> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  let response: Response;
  let reply: T & Refusal;
  try {
    response = await fetch(`/api/${path}`, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
    reply = await response.json();
  } catch (cause) {
    throw new Error('The server cannot be reached. Check your connection, and try again.', { cause });
  }
  if (!response.ok) throw new Refusal(reply.code, reply.message);
  return reply;
}

export const getCatalog = (): Promise<Catalog> => request('catalog');
export const getLesson = (id: string): Promise<LessonText> => request(`lessons/${id}`);
export const createRoom = (options: RoomRequest): Promise<{ code: string }> => request('rooms', options);
