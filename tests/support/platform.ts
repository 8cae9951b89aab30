import { createPublicKey, generateKeyPairSync, randomUUID, sign, verify } from 'node:crypto';
import { once } from 'node:events';
import express from 'express';

// An LMS on loopback. It signs and verifies with Node's own crypto, so that it shares no code with the server. It checks
// the form, the signature and the times of a message as Moodle or Canvas does, but knows no enrolments or attempts.

export const LTI = 'https://purl.imsglobal.org/spec/lti/claim/';
export const DEEP_LINKING = 'https://purl.imsglobal.org/spec/lti-dl/claim/';
export const ENDPOINT = 'https://purl.imsglobal.org/spec/lti-ags/claim/endpoint';
const SCORE_SCOPE = 'https://purl.imsglobal.org/spec/lti-ags/scope/score';
/** The tool's address as it is registered. Its port is not known by then, so nothing is sent there. */
export const TOOL_URL = 'https://mergerace.test';
const MEMBERSHIP = 'http://purl.imsglobal.org/vocab/lis/v2/membership#';

export const newKeyPair = () => ({
  kid: randomUUID(),
  ...generateKeyPairSync('rsa', { modulusLength: 2048 }),
});
export const teacher = (name) => ({ id: randomUUID(), name, roles: [`${MEMBERSHIP}Instructor`] });
export const student = (name, more) => ({ id: randomUUID(), name, roles: [`${MEMBERSHIP}Learner`], ...more });

const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
const decode = (part) => JSON.parse(Buffer.from(part, 'base64url').toString());
const escaped = (text) => String(text).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function postingPage(action, fields) {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${escaped(value)}">`,
  );
  return `<form method="post" action="${escaped(action)}">${inputs.join('')}</form><script>document.forms[0].submit()</script>`;
}

export class TestPlatform {
  clientId = '10000000000042';
  deployment = '7:abc';
  key = newKeyPair();
  /** Where the tool is. Set it once the tool listens. */
  tool = '';
  now = () => Date.now();
  /** The last score that was taken, by activity and person. */
  scores = new Map();
  /** The method and path of each request. */
  requests = [];
  tokens = new Set();
  /** The activities that deep linking has made. */
  linked = [];
  /** Runs before each request, and may answer in the platform's place, or never. */
  intercept = (_request, _response, next) => next();
  #clicks = new Map();
  #usedIds = new Set();
  #server;

  /** On `localhost`, which to a browser is another site than the tool's `127.0.0.1`. */
  static async start() {
    const platform = new TestPlatform();
    await platform.up();
    return platform;
  }

  async up() {
    this.#server = this.#app().listen(this.port ?? 0, '127.0.0.1');
    await once(this.#server, 'listening');
    this.port = this.#server.address().port;
    this.url = `http://localhost:${this.port}`;
  }

  async down() {
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }

  /** Its entry in the operator's file. */
  get entry() {
    return {
      name: 'Campus',
      issuer: this.url,
      clientId: this.clientId,
      deployments: [this.deployment],
      authUrl: `${this.url}/auth`,
      tokenUrl: `${this.url}/token`,
      keySetUrl: `${this.url}/keys`,
    };
  }

  scoreOf(activity, person) {
    return this.scores.get(`${activity.id} ${person.id}`);
  }

  /** A click is `{ person, context, activity }`, with no activity for deep linking. This page starts it in a browser. */
  pageOf(click, { framed = false } = {}) {
    return `${this.url}/${framed ? 'framed' : 'start'}/${this.#remember(click)}`;
  }

  /** Does what a browser does up to the last step. Gives the form that it would then post to the tool. */
  async answerTo(click, tool = this.tool) {
    const body = new URLSearchParams(this.#loginFields(this.#remember(click)));
    const login = await fetch(`${tool}/lti/login`, { method: 'POST', body, redirect: 'manual' });
    if (login.status !== 303) throw new Error(await login.text());
    return this.#authorise(Object.fromEntries(new URL(login.headers.get('location')).searchParams)).form;
  }

  /** Checks a deep-linking response, and makes an activity of each item. */
  async takeDeepLink(token) {
    const claims = await this.#verify(token);
    const expected = {
      iss: this.clientId,
      aud: this.url,
      [`${LTI}deployment_id`]: this.deployment,
      [`${LTI}message_type`]: 'LtiDeepLinkingResponse',
      [`${LTI}version`]: '1.3.0',
      [`${DEEP_LINKING}data`]: 'opaque to the tool',
    };
    for (const [name, value] of Object.entries(expected)) if (claims[name] !== value) throw new Error(name);
    this.#useOnce(claims.nonce);
    const activities = claims[`${DEEP_LINKING}content_items`].map((item) => ({ ...item, id: randomUUID() }));
    this.linked.push(...activities);
    return activities;
  }

  #remember(click) {
    const hint = randomUUID();
    this.#clicks.set(hint, click);
    return hint;
  }

  #loginFields(hint) {
    return {
      iss: this.url,
      client_id: this.clientId,
      lti_deployment_id: this.deployment,
      login_hint: this.#clicks.get(hint).person.id,
      lti_message_hint: hint,
      target_link_uri: `${TOOL_URL}/lti/launch`,
    };
  }

  /** A click's `claims` replace the usual ones, its `key` signs in place of the platform's, and so does its `alg`. */
  #authorise(query) {
    const click = this.#clicks.get(query.lti_message_hint);
    const expected = {
      scope: 'openid',
      response_type: 'id_token',
      response_mode: 'form_post',
      prompt: 'none',
      client_id: this.clientId,
      login_hint: click.person.id,
      redirect_uri: `${TOOL_URL}/lti/launch`,
    };
    for (const [name, value] of Object.entries(expected)) if (query[name] !== value) throw new Error(name);
    if (!query.nonce) throw new Error('invalid_request');
    const { key = this.key, alg = 'RS256' } = click;
    const claims = { ...this.#claims(click), nonce: query.nonce, ...click.claims };
    const signed = `${encode({ alg, typ: 'JWT', kid: key.kid })}.${encode(claims)}`;
    const signature =
      alg === 'none' ? '' : sign('sha256', Buffer.from(signed), key.privateKey).toString('base64url');
    return { click, form: { state: query.state, id_token: `${signed}.${signature}` } };
  }

  #claims({ person, context, activity }) {
    const iat = Math.floor(this.now() / 1000);
    const common = {
      iss: this.url,
      aud: this.clientId,
      iat,
      exp: iat + 60,
      sub: person.id,
      name: person.name,
      email: person.email,
      [`${LTI}version`]: '1.3.0',
      [`${LTI}deployment_id`]: this.deployment,
      [`${LTI}target_link_uri`]: `${TOOL_URL}/lti/launch`,
      [`${LTI}roles`]: person.roles,
      [`${LTI}context`]: context,
      [`${LTI}lis`]: { person_sourcedid: person.idNumber ?? null },
    };
    if (!activity)
      return {
        ...common,
        [`${LTI}message_type`]: 'LtiDeepLinkingRequest',
        [`${DEEP_LINKING}deep_linking_settings`]: {
          deep_link_return_url: `${this.url}/deep-link?course=2`,
          accept_types: ['ltiResourceLink'],
          accept_presentation_document_targets: ['iframe', 'window'],
          data: 'opaque to the tool',
        },
      };
    const lineitem = `${this.url}/lineitems/${activity.id}/lineitem?type_id=1`;
    return {
      ...common,
      [`${LTI}message_type`]: 'LtiResourceLinkRequest',
      [`${LTI}resource_link`]: { id: activity.id, title: activity.title },
      [`${LTI}custom`]: activity.custom,
      [ENDPOINT]: { scope: [SCORE_SCOPE], lineitem: activity.lineItem && lineitem },
    };
  }

  async #verify(token) {
    const [header, payload, signature] = token.split('.');
    const { keys } = await (await fetch(`${this.tool}/lti/jwks`)).json();
    const key = keys.find(({ kid, alg }) => kid === decode(header).kid && alg === decode(header).alg);
    const publicKey = createPublicKey({ key, format: 'jwk' });
    if (
      !verify('sha256', Buffer.from(`${header}.${payload}`), publicKey, Buffer.from(signature, 'base64url'))
    )
      throw new Error('signature');
    const claims = decode(payload);
    const now = this.now() / 1000;
    if (!(claims.iat <= now && now < claims.exp && now - claims.iat < 300)) throw new Error('time');
    return claims;
  }

  #useOnce(id) {
    if (!id || this.#usedIds.has(id)) throw new Error('replayed');
    this.#usedIds.add(id);
  }

  async #grant({ grant_type, client_assertion_type, client_assertion, scope }) {
    const { iss, sub, aud, jti } = await this.#verify(client_assertion);
    this.#useOnce(jti);
    const isRight =
      grant_type === 'client_credentials' &&
      client_assertion_type === 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer' &&
      [iss, sub].every((name) => name === this.clientId) &&
      aud === this.entry.tokenUrl &&
      scope === SCORE_SCOPE;
    if (!isRight) throw new Error('invalid_client');
    const token = randomUUID();
    this.tokens.add(token);
    return { access_token: token, token_type: 'Bearer', expires_in: 3600, scope };
  }

  /** Gives the status. Timestamps are compared in whole seconds, as Moodle does. */
  #takeScore({ headers, params, query, body }) {
    if (!this.tokens.has(headers.authorization?.replace('Bearer ', ''))) return 401;
    const isWhole = body?.userId && body.activityProgress && body.gradingProgress;
    if (!isWhole || ('scoreGiven' in body && !(body.scoreMaximum > 0))) return 400;
    if (query.type_id !== '1' || !/\.\d+Z$/.test(body.timestamp)) return 400;
    const place = `${params.activity} ${body.userId}`;
    const seconds = ({ timestamp }) => Math.floor(Date.parse(timestamp) / 1000);
    if (this.scores.has(place) && seconds(this.scores.get(place)) >= seconds(body)) return 409;
    this.scores.set(place, body);
    return 200;
  }

  #app() {
    const frame = (hint) =>
      `<title>Campus</title><body style="margin:0"><iframe title="Activity" src="/start/${hint}" style="display:block;width:100%;height:100vh;border:0"></iframe>`;
    return express()
      .use(express.urlencoded(), express.json({ type: 'application/vnd.ims.lis.v1.score+json' }))
      .use((request, response, next) => {
        this.requests.push(`${request.method} ${request.path}`);
        this.intercept(request, response, next);
      })
      .get('/favicon.ico', (_request, response) => response.status(204).end())
      .get('/framed/:hint', ({ params }, response) => response.send(frame(params.hint)))
      .get('/start/:hint', ({ params }, response) =>
        response.send(postingPage(`${this.tool}/lti/login`, this.#loginFields(params.hint))),
      )
      .get('/auth', ({ query }, response) => {
        const { click, form } = this.#authorise(query);
        response.set(click.headers ?? {}).send(postingPage(`${this.tool}/lti/launch`, form));
      })
      .get('/keys', (_request, response) => {
        const { kid, publicKey } = this.key;
        response.json({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid, alg: 'RS256', use: 'sig' }] });
      })
      .post('/token', async ({ body }, response) => response.json(await this.#grant(body)))
      .post('/lineitems/:activity/lineitem/scores', (request, response) =>
        response.status(this.#takeScore(request)).end(),
      )
      .post('/deep-link', async ({ body }, response) => {
        const [{ title }] = await this.takeDeepLink(body.JWT);
        response.send(`Campus has added ${escaped(title)}`);
      })
      .use(({ message }, _request, response, _next) => response.status(400).json({ error: message }));
  }
}
