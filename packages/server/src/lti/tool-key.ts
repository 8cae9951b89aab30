import {
  type CryptoKey,
  calculateJwkThumbprint,
  exportJWK,
  generateKeyPair,
  importJWK,
  type JSONWebKeySet,
  type JWK,
  type JWTPayload,
  SignJWT,
} from 'jose';
import type { Database } from '../store/database.ts';

/** The one algorithm that every LTI platform and tool must take. */
export const ALGORITHM = 'RS256';
/** Platforms refuse a token from the future, and their clocks may be behind ours. */
const BACKDATE_S = 30;
const LIFE_S = 240;

/** The key that this server signs with. It is made once, and every process reads it from the database. */
export class ToolKey {
  readonly keySet: JSONWebKeySet;
  readonly #key: CryptoKey;
  readonly #id: string;

  private constructor(key: CryptoKey, id: string, { kty, n, e }: JWK) {
    this.#key = key;
    this.#id = id;
    this.keySet = { keys: [{ kty, n, e, kid: id, alg: ALGORITHM, use: 'sig' }] };
  }

  static async open(db: Database): Promise<ToolKey> {
    const stored = db.selectFrom('lti_keys').select('jwk').where('id', '=', 1);
    if (!(await stored.executeTakeFirst())) {
      const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
      // Of processes that start at once, the first to write wins.
      await db
        .insertInto('lti_keys')
        .values({ id: 1, jwk: JSON.stringify(await exportJWK(privateKey)) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    const jwk: JWK = JSON.parse((await stored.executeTakeFirstOrThrow()).jwk);
    return new ToolKey(
      (await importJWK(jwk, ALGORITHM)) as CryptoKey,
      await calculateJwkThumbprint(jwk),
      jwk,
    );
  }

  sign(claims: JWTPayload, now: number): Promise<string> {
    const seconds = Math.floor(now / 1000);
    return new SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid: this.#id })
      .setIssuedAt(seconds - BACKDATE_S)
      .setExpirationTime(seconds + LIFE_S)
      .sign(this.#key);
  }
}
