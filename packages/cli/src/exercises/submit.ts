import type { Work } from '@mergerace/shared/classroom/hand-in';
import { InputError } from '@mergerace/shared/input-error';
import { printableLine } from '@mergerace/shared/printable';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { z } from 'zod';

const MAX_KB = { file: 256, tree: 500 };
const TIMEOUT_MS = 30_000;

const SentVerdict = z.object({
  passed: z.boolean(),
  checks: z.array(
    z.object({
      name: z.string(),
      failure: z.object({ expected: z.string(), actual: z.string() }).optional(),
    }),
  ),
  fault: z
    .object({
      kind: z.string(),
      message: z.string(),
      line: z.number().optional(),
      path: z.string().optional(),
    })
    .optional(),
});
const Refusal = z.object({ message: z.string() });

export type Submission = { code: string; puzzle: string } & Work;

/** Where a server takes submissions. An address read off a projector may come without its `http://`. */
export function submissionsUrl(server: string): URL {
  const url = URL.parse(server.includes('://') ? server : `http://${server}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new InputError('--server must be the address of the game, such as http://192.168.1.20:2567');
  return new URL(`${url.origin}${url.pathname.replace(/\/+$/, '')}/api/submissions`);
}

/** The server's verdict. A refusal, or no answer, is thrown with its cause. */
export async function submit(url: URL, submission: Submission): Promise<Verdict> {
  const body = JSON.stringify(submission);
  const [what, limit] = submission.changes ? ['changed files are', MAX_KB.tree] : ['file is', MAX_KB.file];
  if (Buffer.byteLength(body) > limit * 1024)
    throw new InputError(`The ${what} too large to submit: the limit is ${limit} KB.`);

  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  return (await askServer(url, request, SentVerdict, 'The server refused the submission')) as Verdict;
}

/** The server's reply, if it has this shape. A refusal is thrown as `refused`, with its cause. */
export async function askServer<T>(
  url: URL,
  request: RequestInit,
  shape: z.ZodType<T>,
  refused: string,
): Promise<T> {
  const response = await fetch(url, {
    ...request,
    // A redirect would send the personal code to an address that the learner did not give.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    const reason = cause?.message || cause?.code || `no answer in ${TIMEOUT_MS / 1000} seconds`;
    throw new InputError(`Cannot reach ${url.origin}: ${reason}`);
  });

  const answer: unknown = await response.json().catch(() => undefined);
  const reply = shape.safeParse(answer).data;
  if (response.status === 200 && reply) return reply;
  const refusal = response.status >= 400 && Refusal.safeParse(answer).data;
  throw new InputError(
    refusal
      ? `${refused}: ${printableLine(refusal.message)}`
      : `${url.origin} did not answer as a Mergerace server does (status ${response.status}). Is the address right?`,
  );
}
