import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { toResolution } from '@mergerace/shared/merge/resolution';
import { afterStep, fromSentView } from '@mergerace/shared/protocol/sent-view';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';
import { modelResolution } from '@mergerace/shared/puzzle/solution';

/** The server takes 100 frames in a second for a flood, and a script on a fast machine could send as many. */
const MOVES_A_SECOND = 90;

export async function post(url, path, body, headers = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(`${url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: text,
  });
  return { status: response.status, ...(await response.json()) };
}

/** The reply's fields, and beside them its HTTP status unless it has a status of its own. */
export async function get(url, path, secret = '', method = 'GET') {
  const response = await fetch(`${url}/api/${path}`, {
    method,
    headers: { authorization: `Bearer ${secret}` },
  });
  return { status: response.status, ...(await response.json()) };
}

export function rightResolution(puzzle, index) {
  return toResolution(chunksOf(firstFile(puzzle).regions)[index], modelResolution(puzzle, index));
}

/** A scripted player on a real socket. It keeps the latest message of each type. */
export class Player {
  #waiting = new Set();
  #movedAt = [];

  static async host(url, request = {}, nickname = 'host') {
    const { code } = await post(url, 'rooms', request);
    return Player.join(url, code, nickname);
  }

  static async join(url, code, nickname = 'guest', key = undefined) {
    const player = await Player.connect(url, code, { nickname, key });
    return player.until(() => player.me);
  }

  /** In any role. */
  static async connect(url, code, seatRequest, headers = {}) {
    const reservation = await post(url, `rooms/${code}/seats`, seatRequest, headers);
    if (reservation.status !== 200) throw new Error(reservation.message);
    const player = new Player(code, await new Client(url).consumeSeatReservation(reservation));
    return player.until(() => player.welcome);
  }

  constructor(code, room) {
    this.code = code;
    this.room = room;
    room.reconnection.enabled = false;
    const note = (type, value) => {
      // A class sends each learner their own state, as a message.
      if (type === 'class') this.state = value;
      else if (type === 'view') this.view = fromSentView(value);
      else if (type === 'step') this.view = afterStep(this.view, value);
      else this[type] = value;
      for (const check of this.#waiting) check();
    };
    room.onMessage('*', note);
    room.onStateChange((state) => note('state', state.toJSON()));
    room.onLeave((closeCode) => note('closeCode', closeCode));
  }

  get me() {
    return this.state?.seats[this.welcome?.seat];
  }

  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        if (!condition()) return;
        this.#waiting.delete(check);
        resolve(this);
      };
      this.#waiting.add(check);
      check();
    });
  }

  /** Sends a message that should be refused, and gives the refusal. */
  async refusalOf(type, message) {
    this.refused = undefined;
    this.room.send(type, message);
    return (await this.until(() => this.refused)).refused;
  }

  async move(action) {
    const { view } = this;
    if (view.waitMs && action.action !== 'hint') await sleep(view.waitMs + 10);
    const earlyMs = this.#movedAt.at(-MOVES_A_SECOND) + 1000 - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    this.refused = undefined;
    this.room.send('move', { pr: view.pr, step: view.step, ...action });
    const hasMoved = () => this.view.step !== view.step || this.view.pr !== view.pr;
    await this.until(() => hasMoved() || this.refused || this.review);
    this.#movedAt.push(performance.now());
    if (this.refused) throw new Error(this.refused.message);
    return this.view;
  }

  /** Plays to the end of its deal, with the resolutions that `choose` gives for each view. */
  async finish(choose) {
    await this.until(() => this.view);
    while (this.view.stage !== 'done' && !this.review) {
      if (this.view.current !== null) await this.move({ action: 'resolve', resolution: choose(this.view) });
      else
        await this.move({ action: { merge: 'auto-merge', continue: 'continue' }[this.view.stage] ?? 'next' });
    }
  }

  /** As a lost connection does, with no goodbye. */
  async drop() {
    this.room.connection.close();
    await this.until(() => this.closeCode);
  }

  async leave() {
    if (!this.closeCode) await this.room.leave();
  }
}
