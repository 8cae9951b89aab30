import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readRegistration } from '@mergerace/server/lti/registration';
import { rightlyIn } from './class.ts';
import { TOOL_URL, teacher } from './platform.ts';
import { Player } from './player.ts';

/** Runs `use` with the path of an operator's file that holds this text. */
export async function withFile(text, use) {
  const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  writeFileSync(join(folder, 'lti.yaml'), text);
  try {
    return await use(join(folder, 'lti.yaml'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const registrationText = (...platforms) => JSON.stringify({ url: TOOL_URL, platforms });
export const registrationOf = (...platforms) => withFile(registrationText(...platforms), readRegistration);

/** Asks the tool's API. A refusal is thrown, with its reason as the message. */
export async function ask(tool, path, secret, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(`${tool}/api/${path}`, {
    method,
    headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.reason, { cause: answer });
  return answer;
}

/** Posts a platform's answer as a page at `origin` would. Gives the ticket, or throws the refusal's reason. */
export async function handIn(tool, form, origin) {
  const response = await fetch(`${tool}/lti/launch`, {
    method: 'POST',
    headers: origin ? { origin } : {},
    body: new URLSearchParams(form),
    redirect: 'manual',
  });
  if (response.status !== 303) throw new Error(`${response.status} ${(await response.json()).reason}`);
  return response.headers.get('location').replace('/lti/open#', '');
}

export async function ticketFor(platform, click) {
  return handIn(platform.tool, await platform.answerTo(click), platform.url);
}

/** A click in the platform, taken as far as `answers` allow. */
export async function launch(platform, click, answers = {}) {
  const ticket = await ticketFor(platform, click);
  const step = await ask(platform.tool, 'lti/open', ticket, answers);
  const [path, key] = step.address?.split('#') ?? [];
  return { ...step, ticket, path, key };
}

/** A course of the platform, which its teacher has connected to a new course. */
export async function connectedCourse(
  platform,
  title = 'Software Tools',
  context = { id: randomUUID(), title },
  person = teacher('Grace'),
) {
  const { path, key } = await launch(platform, { person, context }, { course: { title } });
  const id = path.split('/')[2];
  return {
    id,
    key,
    context,
    teacher: person,
    ask: (route, body, method) => ask(platform.tool, `courses/${id}${route}`, key, body, method),
    homework: (more) =>
      ask(platform.tool, `courses/${id}/assignments`, key, homeworkOf(platform.now(), more)),
    /** The activity that the platform makes when the teacher chooses this assignment. */
    async deepLink(assignment) {
      const ticket = await ticketFor(platform, { person, context });
      const { token } = await ask(platform.tool, 'lti/deep-link', ticket, { assignment });
      return (await platform.takeDeepLink(token))[0];
    },
  };
}

function homeworkOf(now, more) {
  return {
    kind: 'homework',
    title: 'First merges',
    points: 20,
    opensAt: now - 1000,
    deadline: now + 30 * 86_400_000,
    reviews: 'attempt',
    ownDeals: false,
    rounds: [{ title: 'Merges', puzzles: ['month-zero', 'retired-flag'] }],
    ...more,
  };
}

/** Starts a student's attempt at homework, which is then worth nothing. */
export const startHomework = (tool, key, { id }) =>
  ask(tool, `student/assignments/${id}/attempts`, key, { number: 1 });

/** Plays a student's attempt to its end without a mistake. */
export async function finishHomework(tool, key, assignment, library) {
  const seat = await startHomework(tool, key, assignment);
  const player = await Player.connect(tool, seat.room, { key: seat.key });
  await player.finish(rightlyIn(library.packs[0].curated));
  await player.leave();
}
