import type { CallProblem } from '@mergerace/shared/protocol/lti';
import { createRemoteJWKSet, customFetch, type JWTVerifyGetKey } from 'jose';
import type { PlatformEntry } from './registration.ts';

export const CALL_MS = 10_000;
const MAX_ANSWER_BYTES = 256 * 1024;
/** A token with a key that is not in the set has the set fetched again, but no oftener than this. */
const REFETCH_MS = 5000;

/** A call to a platform that came to nothing. */
export class CallFailure extends Error {
  readonly problem: CallProblem;
  /** What the platform or the network said, for the teacher and the operator. */
  readonly detail: string;

  constructor(problem: CallProblem, detail: string) {
    super(`${problem}: ${detail}`);
    this.problem = problem;
    this.detail = detail;
  }
}

/** An LMS that the operator has registered. The server calls one only through `call`. */
export class Platform {
  /** What the database knows it by. Several schools share Canvas's issuer, each with a client id of its own. */
  readonly id: string;
  readonly entry: PlatformEntry;
  /** Where its pages and its gradebook are. */
  readonly origins: string[];
  readonly keys: JWTVerifyGetKey;

  constructor(entry: PlatformEntry) {
    this.id = `${entry.issuer} ${entry.clientId}`;
    this.entry = entry;
    this.origins = entry.origins ?? [new URL(entry.issuer).origin];
    this.keys = createRemoteJWKSet(new URL(entry.keySetUrl), {
      cooldownDuration: REFETCH_MS,
      [customFetch]: async (url, { headers }) => new Response(await this.call(url, { headers })),
    });
  }

  isAt(address: string): boolean {
    return this.origins.includes(URL.parse(address)?.origin ?? '');
  }

  /** Gives the body of a successful answer. A redirect is a failure, since it could lead anywhere. */
  async call(address: string, request: Pick<RequestInit, 'method' | 'headers' | 'body'>): Promise<string> {
    const url = URL.parse(address);
    const named = [this.entry.keySetUrl, this.entry.tokenUrl].map((other) => new URL(other).href);
    if (!url || !(this.isAt(address) || named.includes(url.href)))
      throw new CallFailure('unregistered', url?.origin ?? '');
    const { status, body } = await exchange(url, request);
    if (status >= 300 && status < 400) throw new CallFailure('redirected', String(status));
    if (status < 300) return body;
    const problem = status === 401 ? 'unauthorised' : status === 429 || status >= 500 ? 'failing' : 'refused';
    throw new CallFailure(problem, `${status} ${excerpt(body)}`.trim());
  }
}

async function exchange(url: URL, request: RequestInit): Promise<{ status: number; body: string }> {
  const headers = new Headers(request.headers);
  headers.set('user-agent', 'Mergerace');
  try {
    const signal = AbortSignal.timeout(CALL_MS);
    const response = await fetch(url, { ...request, headers, signal, redirect: 'manual' });
    let body = Buffer.alloc(0);
    for await (const part of response.body ?? []) {
      body = Buffer.concat([body, part]);
      if (body.length > MAX_ANSWER_BYTES) break;
    }
    return { status: response.status, body: body.toString() };
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new CallFailure('unreachable', cause?.code ?? name);
  }
}

/** A whole error page says nothing in its first line. PostgreSQL stores no NUL, so control characters go. */
function excerpt(body: string): string {
  if (/^\s*</.test(body)) return '';
  return body
    .slice(0, 200)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .toWellFormed();
}
