import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { DATABASE_FILE } from '@mergerace/server/store/sqlite';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { Random } from '@mergerace/shared/random';
import { post } from '../../support/player.ts';

export const SEATS = 4;
export const MOVE_MS = 2000;
/** Of first tries at keyed chunks. A wrong pick is the costly one, since its checks are run. */
const WRONG_SHARE = 0.1;
const JOINING_AT_ONCE = 16;

/** Runs `work` for each index, a few at a time. */
export async function inBatches(count, work) {
  const results = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(Array.from({ length: JOINING_AT_ONCE }, worker));
  return results;
}

/** Real SDK clients in rooms of four. Each moves every two seconds, at a phase of its own. */
class Crowd {
  moves = 0;
  refused = 0;
  verdictMs = [];
  random = new Random('crowd');
  #stopped = false;

  every(act) {
    const beat = async () => {
      await sleep(this.random.fraction() * MOVE_MS);
      const timer = setInterval(() => (this.#stopped ? clearInterval(timer) : act()), MOVE_MS);
      act();
    };
    void beat();
  }

  stop() {
    this.#stopped = true;
    for (const socket of this.rooms.flat()) socket.connection.close();
  }
}

/** A move counts when its player has seen the new score, as in the game it counts when it is answered. */
export async function plainCrowd({ url }, players) {
  const crowd = new Crowd();
  const client = new Client(url);
  crowd.rooms = await inBatches(players / SEATS, async () => {
    const sockets = [await client.create('plain')];
    while (sockets.length < SEATS) sockets.push(await client.joinById(sockets[0].roomId));
    for (const socket of sockets) socket.reconnection.enabled = false;
    return sockets;
  });
  crowd.start = (sockets) => {
    for (const socket of sockets) {
      let score = 0;
      socket.onStateChange(({ scores }) => {
        const seen = scores.get(socket.sessionId) ?? 0;
        crowd.moves += seen - score;
        score = seen;
      });
      crowd.every(() => socket.send('move', { points: score }));
    }
  };
  return crowd;
}

/** Four players seated in a new room. */
export async function gameRoom(url, settings, address) {
  const from = { 'x-forwarded-for': address };
  const { code } = await post(url, 'rooms', { settings }, from);
  const sockets = [];
  while (sockets.length < SEATS) {
    const reservation = await post(url, `rooms/${code}/seats`, {}, from);
    if (reservation.status !== 200) throw new Error(reservation.message);
    const socket = await new Client(url).consumeSeatReservation(reservation);
    socket.reconnection.enabled = false;
    socket.onMessage('*', (type, message) => socket.receive?.(type, message));
    sockets.push(Object.assign(socket, { code }));
  }
  return sockets;
}

/** Default matches, untimed. The players know the answers from the server's own database. */
export async function gameCrowd({ url, data }, players) {
  const crowd = new Crowd();
  const database = new DatabaseSync(join(data, DATABASE_FILE), { readOnly: true });
  const started = database.prepare(`select body from events where room = ? and body like '%"started"%'`);
  const acceptedIn = (code) =>
    JSON.parse(started.get(code).body)
      .find(({ deal }) => deal)
      .deal.map(({ key }) => key.answers.map(({ accepted }) => accepted));

  const play = (socket, keyOf) => {
    let view = null;
    let sent = null;
    socket.receive = (type, message) => {
      if (type === 'refused') {
        crowd.refused++;
        sent = null;
      }
      if (type !== 'view' && type !== 'step') return;
      if (sent?.action === 'resolve') crowd.verdictMs.push(performance.now() - sent.at);
      if (sent) crowd.moves++;
      else if (!view) crowd.every(move);
      view = message;
      sent = null;
    };
    const move = () => {
      if (sent || view.stage === 'done') return;
      const { pr, step, stage, current } = view;
      const action = current !== null ? 'resolve' : stage === 'merge' ? 'auto-merge' : 'next';
      // The wait before a fix is as long as the time between moves, so one move is skipped to be sure that it is over.
      if (view.waitMs) return void Object.assign(view, { waitMs: 0 });
      const accepted = keyOf()[pr][current] ?? [];
      const wrong =
        stage === 'resolve' && crowd.random.chance(WRONG_SHARE)
          ? PICKS.filter((pick) => !accepted.includes(pick))
          : [];
      const answer = action === 'resolve' && {
        resolution: { pick: wrong.length ? crowd.random.oneOf(wrong) : accepted[0] },
      };
      sent = { action, at: performance.now() };
      socket.send('move', { pr, step, action, ...answer });
    };
  };

  crowd.rooms = await inBatches(players / SEATS, (index) =>
    gameRoom(url, { seconds: 0 }, `198.51.100.${index % 250}`),
  );
  crowd.start = (sockets) => {
    let key = null;
    for (const socket of sockets) play(socket, () => (key ??= acceptedIn(socket.code)));
    sockets[0].send('start', { force: true });
  };
  return crowd;
}
