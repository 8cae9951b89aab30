import { setTimeout as sleep } from 'node:timers/promises';
import type { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import type { Heartbeat } from '../cluster/heartbeat.ts';
import type { Cluster } from '../cluster/redis.ts';
import type { Requests } from '../rooms/requests.ts';
import type { Visitor } from '../rooms/visitor.ts';
import type { Store, StoredRoom } from '../store/store.ts';
import type { StoredKind } from '../store/tables.ts';
import type { OpenRooms } from './open-rooms.ts';
import type { Call, Reply } from './socket-room.ts';

/** A room that is just opening, closing or changing hands is asked again after each of these. */
const PAUSES_MS = [25, 100, 250, 500, 750];
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

type Answers = { [Type in keyof Requests]: Awaited<ReturnType<Requests[Type]>> } & {
  reserve: matchMaker.ISeatReservation;
  seat: Visitor;
};

type RemoteCall = { code: string; call: Call };

/** Reaches the room that a code names: here, in another process, or by bringing it back from its log. */
export class Directory {
  readonly #store: Store;
  readonly #rooms: OpenRooms;
  readonly #heartbeat: Heartbeat;
  readonly #cluster: Cluster | undefined;

  /** With no `cluster`, a room's other owner can only be an earlier run of this server, so the room is taken at once. */
  constructor(store: Store, rooms: OpenRooms, heartbeat: Heartbeat, cluster?: Cluster) {
    this.#store = store;
    this.#rooms = rooms;
    this.#heartbeat = heartbeat;
    this.#cluster = cluster;
  }

  /** Lets the other processes of a cluster reach the rooms that run here. */
  async serveCluster(): Promise<void> {
    await this.#cluster?.serve(this.#store.processId, async ({ code, call }: RemoteCall) => {
      const room = await this.#rooms.get(code)?.catch(() => undefined);
      return room?.answer(call) ?? null;
    });
  }

  async find(code: string): Promise<StoredRoom> {
    const room = CODE.test(code) && (await this.#store.find(code));
    if (!room) throw new Refusal('no-such-room');
    return room;
  }

  /** Unlike `find`, this knows the rooms that have closed for good too. */
  async kindOf(code: string): Promise<StoredKind> {
    const kind = CODE.test(code) && (await this.#store.kindOf(code));
    if (!kind) throw new Refusal('no-such-room');
    return kind;
  }

  requireSpace(): void {
    this.#rooms.requireSpace();
  }

  async ask<Type extends Call['type']>(code: string, call: Call & { type: Type }): Promise<Answers[Type]> {
    let reply = await this.#try(code, call);
    for (const pause of PAUSES_MS) reply ||= await sleep(pause).then(() => this.#try(code, call));
    if (!reply) throw new Refusal('room-restarting');
    if ('refusal' in reply) throw new Refusal(reply.refusal.reason, reply.refusal.values);
    return reply.value as Answers[Type];
  }

  async #try(code: string, call: Call): Promise<Reply> {
    let room = this.#rooms.get(code);
    if (!room) {
      const stored = await this.find(code);
      const { owner } = stored;
      if (this.#cluster && owner && owner !== this.#store.processId && !this.#heartbeat.hasDeadOwner(stored))
        return this.#cluster.call<Reply>(owner, { code, call } satisfies RemoteCall);
      room = this.#rooms.open(
        stored,
        'admission' in call ? call.admission.key : 'key' in call ? call.key : undefined,
      );
    }
    return (await room)?.answer(call) ?? null;
  }
}
