import { randomUUID } from 'node:crypto';
import type { Grade } from '@mergerace/shared/course/grade';
import { z } from 'zod';
import { SCORE_SCOPE } from './claims.ts';
import { CallFailure, type Platform } from './platform.ts';
import type { Tool } from './tool.ts';

/** An access token is replaced this long before it runs out. */
const MARGIN_MS = 60_000;

const Grant = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.coerce.number().catch(3600),
});

export interface Score {
  lineItem: string;
  person: string;
  /** Null clears the score that was sent before. */
  grade: Grade | null;
  /** When the student did the work, by which a platform tells whether it was late. */
  workedAt: number | null;
}

/** One platform's score service, of Assignment and Grade Services. It throws a `CallFailure`. */
export class Scores {
  readonly #tool: Tool;
  readonly #platform: Platform;
  #access: { token: string; until: number } | undefined;

  constructor(tool: Tool, platform: Platform) {
    this.#tool = tool;
    this.#platform = platform;
  }

  async post({ lineItem, person, grade, workedAt }: Score): Promise<void> {
    const url = URL.parse(lineItem);
    if (!url || !this.#platform.isAt(lineItem)) throw new CallFailure('unregistered', url?.origin ?? '');
    // Moodle's line items have a query, which stays at the end.
    url.pathname = `${url.pathname.replace(/\/$/, '')}/scores`;
    const body = JSON.stringify({
      userId: person,
      scoreGiven: grade?.score,
      scoreMaximum: grade?.points,
      activityProgress: grade ? (grade.finished ? 'Completed' : 'InProgress') : 'Initialized',
      // Platforms leave a score out of the gradebook unless it is fully graded, and unfinished work counts too.
      gradingProgress: grade ? 'FullyGraded' : 'NotReady',
      // A platform refuses a timestamp that is not later than its last, so each try has a new one.
      timestamp: new Date(this.#tool.clock.now()).toISOString(),
      submission: workedAt === null ? undefined : { submittedAt: new Date(workedAt).toISOString() },
    });
    const headers = {
      authorization: `Bearer ${await this.#token()}`,
      'content-type': 'application/vnd.ims.lis.v1.score+json',
    };
    await this.#platform.call(url.href, { method: 'POST', headers, body }).catch((error: CallFailure) => {
      if (error.problem === 'unauthorised') this.#access = undefined;
      throw error;
    });
  }

  async #token(): Promise<string> {
    const now = this.#tool.clock.now();
    if (this.#access && now < this.#access.until) return this.#access.token;
    const { clientId, tokenUrl } = this.#platform.entry;
    const assertion = { iss: clientId, sub: clientId, aud: tokenUrl, jti: randomUUID() };
    const body = new URLSearchParams({
      grant_type: 'client_credentials',
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: await this.#tool.key.sign(assertion, now),
      scope: SCORE_SCOPE,
    });
    const answer = await this.#platform
      .call(tokenUrl, { method: 'POST', body })
      .catch((error: CallFailure) => {
        const isRefusal = error.problem === 'refused' || error.problem === 'unauthorised';
        throw isRefusal ? new CallFailure('no-token', error.detail) : error;
      });
    const { access_token: token, expires_in } = readGrant(answer);
    this.#access = { token, until: now + expires_in * 1000 - MARGIN_MS };
    return token;
  }
}

function readGrant(answer: string): z.output<typeof Grant> {
  try {
    return Grant.parse(JSON.parse(answer));
  } catch {
    throw new CallFailure('no-token', '200');
  }
}
