import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from './player.ts';

/** A scripted player who, like the browser, comes back whenever the line drops, and notes what was acknowledged. */
export class Stayer {
  /** `{ id, action, ms }`, where the id names seat, round, pull request and step. */
  acknowledged = [];
  refusals = [];
  online = false;
  #quit = false;

  /** `urls` are tried in turn. With `choose(view)` and `pace()` it plays; without, it only stays connected. */
  constructor(urls, code, seatRequest, script) {
    void this.#stay([urls].flat(), code, { key: randomUUID(), ...seatRequest }, script);
  }

  drop() {
    this.online = false;
    this.player.room.connection.close();
  }

  quit() {
    this.#quit = true;
    if (this.online) this.drop();
  }

  async #stay(urls, code, seatRequest, script) {
    for (let tries = 0, delay = 250; !this.#quit; tries++, delay = Math.min(2 * delay, 2000)) {
      const joining = Player.connect(urls[tries % urls.length], code, seatRequest).catch(() => null);
      const player = await Promise.race([joining, sleep(12_000, null, { ref: false })]);
      if (player && this.#quit) player.room.connection.close();
      else if (player) {
        this.player = player;
        this.online = true;
        if (script) void this.#play(player, script);
        await player.until(() => player.closeCode);
        this.online = false;
        delay = 125;
      } else await sleep(delay * (0.5 + Math.random()));
    }
  }

  async #play(player, { choose, pace }) {
    let finished = null;
    while (!player.closeCode) {
      await player.until(() => player.closeCode || (player.view && player.view !== finished));
      const { view } = player;
      finished = view;
      if (!view || view.stage === 'done') continue;
      await sleep(view.waitMs + pace());
      if (player.closeCode || player.view !== view) continue;

      const { pr, step, current, stage } = view;
      const move =
        current === null
          ? { action: stage === 'merge' ? 'auto-merge' : 'next' }
          : { action: 'resolve', resolution: choose(view) };
      const id = `${player.welcome.seat} ${player.state.round} ${pr} ${step}`;
      const sentAt = performance.now();
      const isAnswered = () => player.view.pr !== pr || player.view.step !== step;
      player.refused = undefined;
      player.room.send('move', { pr, step, ...move });
      await player.until(() => player.closeCode || player.refused || isAnswered());
      if (isAnswered()) this.acknowledged.push({ id, action: move.action, ms: performance.now() - sentAt });
      else if (player.refused) {
        this.refusals.push(player.refused.code);
        finished = null;
      }
    }
  }
}
