import { Store } from '@mergerace/server/store/store';
import { CLASS_LOG } from '@mergerace/shared/log/log';
import { puzzleFor } from '@mergerace/shared/match/state';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { Player, rightResolution } from './player.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Asks the routes under `base` with a key. A refusal is thrown, with its reason as the message. */
export function asking(url, base, key) {
  return async (path = '', body = undefined, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`${url}/api/${base}${path}`, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${key}` },
      body: JSON.stringify(body),
    });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    if (!response.ok) throw new Error(JSON.parse(text).reason);
    return response.headers.get('content-type').includes('json') ? JSON.parse(text) : text;
  };
}

/** Makes a course from a roster. `ask` is its teacher's, and each student has an `ask` of their own. */
export async function makeCourse(
  url,
  roster = 'Name,ID number,Group\nAda Quill,0071,A\nBo Rusk,0072,A\nCy Thorn,0073,B',
) {
  const { id, key } = await asking(url, 'courses', '')('', { title: 'A course', timeZone: 'Europe/Madrid' });
  const ask = asking(url, `courses/${id}`, key);
  const { digest } = await ask('/roster/preview', { text: roster });
  await ask('/roster', { text: roster, seen: digest });
  const students = (await ask('/students')).map((student) => ({
    ...student,
    ask: asking(url, 'student', student.key),
  }));
  const set = (kind, rounds, more) =>
    ask('/assignments', {
      kind,
      title: `A ${kind}`,
      rounds: rounds.map((round) => ({ title: 'A round', ...round })),
      ...more,
    });
  return {
    id,
    key,
    ask,
    students,
    setClass: (rounds, more) => set('class', rounds, more),
    async setHomework(rounds, more) {
      const { now } = await ask();
      return set('homework', rounds, { opensAt: now - HOUR, deadline: now + DAY, ...more });
    },
    change: ({ id: assignment, ...before }, change) =>
      ask(`/assignments/${assignment}`, { ...before, ...change }, 'PUT'),
  };
}

async function connect(url, { room, key }) {
  const player = await Player.connect(url, room, { key });
  return player.until(() => player.me);
}

export const attempt = async (url, student, { id }, number = 1) =>
  connect(url, await student.ask(`/assignments/${id}/attempts`, { number }));

export const joinRoom = async (url, student, room) => connect(url, await student.ask(`/rooms/${room}`, {}));

/** The puzzles of a room's round, with their keys, as one seat has them. Only a test can read the log. */
export async function dealIn(database, room, { round = 0, sides = 0 } = {}) {
  const { deal } = (await new Store(database).read(room, CLASS_LOG)).state.rounds[round];
  return deal.map((_, pr) => puzzleFor({ deal }, { sides }, pr));
}

export const isKeyed = ({ accepted }) => accepted.length < PICKS.length;

/** Lands the first `count` puzzles. Where `errs(pr)` says so, the first try at a puzzle's first keyed chunk is wrong. */
export async function play(player, deal, { count = deal.length, errs = () => false } = {}) {
  await player.until(() => player.view);
  while (player.view.pr < count && player.view.stage !== 'done') {
    const { pr, current, stage } = player.view;
    if (current === null && stage === 'landed' && pr === deal.length - 1) {
      player.room.send('move', { pr, step: player.view.step, action: 'next' });
      await player.until(
        () => player.view.stage === 'done' || player.state.phase === 'lobby' || player.view.pr !== pr,
      );
      return;
    }
    if (current === null) await player.move({ action: stage === 'merge' ? 'auto-merge' : 'next' });
    else {
      const { answers } = deal[pr].key;
      const isWrong = stage === 'resolve' && errs(pr) && current === answers.findIndex(isKeyed);
      const pick = PICKS.find((other) => !answers[current].accepted.includes(other));
      await player.move({
        action: 'resolve',
        resolution: isWrong ? { pick } : rightResolution(deal[pr], current),
      });
    }
  }
}

/** What `play` earns with the same options, counted from the puzzles' keys alone. */
export function tally(deal, { count = deal.length, errs = () => false } = {}) {
  const sum = { right: 0, possible: 0, concepts: {} };
  for (const [pr, { key, concepts }] of deal.entries()) {
    const possible = key.answers.filter(isKeyed).length;
    const right = pr < count ? Math.max(0, possible - Number(errs(pr))) : 0;
    sum.right += right;
    sum.possible += possible;
    for (const concept of possible ? concepts : []) {
      const [rightSoFar, possibleSoFar] = sum.concepts[concept] ?? [0, 0];
      sum.concepts[concept] = [rightSoFar + right, possibleSoFar + possible];
    }
  }
  return sum;
}

export const scoreFor = (points, { right, possible }) => Math.round((100 * points * right) / possible) / 100;
