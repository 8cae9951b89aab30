import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/refusal';
import { errors, type JWTPayload, jwtVerify } from 'jose';
import { z } from 'zod';
import { hashOf, newSecret } from '../secrets.ts';
import { type Launch, LTI, readLaunch } from './claims.ts';
import { CallFailure, type Platform } from './platform.ts';
import { platformOf, type Tool } from './tool.ts';
import { ALGORITHM } from './tool-key.ts';

// OpenID Connect's third-party login, as the 1EdTech Security Framework uses it. It sets no cookie: the state and the
// nonce wait in the database, and the browser's Origin header tells which page handed in the token.

const LOGIN_MS = 600_000;
/** How far a platform's clock may be from ours. */
const TOLERANCE_S = 60;

const LoginRequest = z.object({
  iss: z.string(),
  client_id: z.string().optional(),
  login_hint: z.string(),
  lti_message_hint: z.string().optional(),
});
const Declined = z.object({ error: z.string() });
const Answer = z.object({ state: z.string(), id_token: z.string() });

/** Gives the address at the platform to which the browser goes on, to fetch a token. */
export async function startLogin(tool: Tool, parameters: unknown): Promise<string> {
  const { iss, client_id, login_hint, lti_message_hint } = parseOrRefuse(LoginRequest, parameters);
  const [platform, another] = tool.platforms.filter(
    ({ entry }) => entry.issuer === iss && (!client_id || entry.clientId === client_id),
  );
  if (!platform || another)
    throw new Refusal('lti-unknown-platform', { issuer: quoted(iss), client: quoted(client_id ?? '') });

  const [state, nonce] = [newSecret(), newSecret()];
  await tool.db
    .insertInto('lti_logins')
    .values({ state: hashOf(state), nonce, platform: platform.id, expires_at: tool.clock.now() + LOGIN_MS })
    .execute();
  const url = new URL(platform.entry.authUrl);
  const query = {
    scope: 'openid',
    response_type: 'id_token',
    response_mode: 'form_post',
    prompt: 'none',
    client_id: platform.entry.clientId,
    redirect_uri: tool.launchUrl,
    login_hint,
    lti_message_hint,
    state,
    nonce,
  };
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, value);
  return url.href;
}

/**
 * Checks the platform's answer, and uses up its nonce. `origin` is that of the page which posted it. Anybody can get a
 * token of their own and have another person's browser post it, so only a page of the platform may. Where the browser
 * does not say which page it was, the launch is not `vouched`, and the person is asked whether it is theirs.
 */
export async function finishLogin(
  tool: Tool,
  form: unknown,
  origin = 'null',
): Promise<{ launch: Launch; vouched: boolean }> {
  const declined = Declined.safeParse(form).data;
  if (declined) throw new Refusal('lti-declined', { error: quoted(declined.error) });
  const { state, id_token } = parseOrRefuse(Answer, form);
  const login = await tool.db
    .selectFrom('lti_logins')
    .selectAll()
    .where('state', '=', hashOf(state))
    .where('expires_at', '>', tool.clock.now())
    .executeTakeFirst();
  const platform = login && platformOf(tool, login.platform);
  if (!platform) throw new Refusal('lti-used');

  const vouched = platform.isAt(origin) || origin === new URL(platform.entry.authUrl).origin;
  if (!vouched && origin !== 'null') throw new Refusal('lti-foreign-address', { origin: quoted(origin) });
  const payload = await verify(platform, id_token, tool.clock.now());
  if (payload.nonce !== login.nonce) throw new Refusal('lti-used');
  const launch = readLaunch(platform.id, payload);
  if (launch.deepLink && !platform.isAt(launch.deepLink.returnUrl))
    throw new Refusal('lti-foreign-address', { origin: URL.parse(launch.deepLink.returnUrl)?.origin ?? '' });

  // Of two processes that are handed one token at once, only one deletes the row.
  const { numDeletedRows } = await tool.db
    .deleteFrom('lti_logins')
    .where('state', '=', login.state)
    .executeTakeFirstOrThrow();
  if (!numDeletedRows) throw new Refusal('lti-used');
  return { launch, vouched };
}

async function verify({ entry, keys }: Platform, token: string, now: number): Promise<JWTPayload> {
  const { payload } = await jwtVerify(token, keys, {
    algorithms: [ALGORITHM],
    issuer: entry.issuer,
    requiredClaims: ['exp', 'iat', 'aud', 'nonce', `${LTI}deployment_id`],
    clockTolerance: TOLERANCE_S,
    currentDate: new Date(now),
  }).catch((error) => Promise.reject(refusalOf(error)));
  // The Security Framework refuses a token that also names an audience which the tool does not trust.
  const parties = [payload.aud, payload.azp ?? []].flat();
  if (![payload.aud].flat().length || parties.some((party) => party !== entry.clientId))
    throw new Refusal('lti-wrong-audience');
  if ((payload.iat as number) > now / 1000 + TOLERANCE_S) throw new Refusal('lti-expired');
  const deployment = String(payload[`${LTI}deployment_id`]);
  if (!entry.deployments.includes(deployment))
    throw new Refusal('lti-unknown-deployment', { deployment: quoted(deployment) });
  return payload;
}

function refusalOf(error: Error): Refusal {
  if (error instanceof CallFailure) return new Refusal('lti-no-keys', { detail: error.message });
  if (error instanceof errors.JWKSInvalid || (error as errors.JOSEError).code === errors.JOSEError.code)
    return new Refusal('lti-no-keys', { detail: error.message });
  if (error instanceof errors.JWTExpired) return new Refusal('lti-expired');
  if (error instanceof errors.JWTClaimValidationFailed)
    return new Refusal('lti-bad-claim', { claim: error.claim.replace(LTI, '') });
  return new Refusal('lti-wrong-signature');
}

/** Anybody can send these values, so a page shows no more of one than an id or an address needs. */
function quoted(value: string): string {
  return value.replace(/\s[\s\S]*/, '…').slice(0, 120);
}
