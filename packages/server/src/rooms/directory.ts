import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { CODE_ALPHABET, CODE_LENGTH } from '@mergerace/shared/protocol/room-code';
import type { Heartbeat } from '../cluster/heartbeat.ts';
import type { Cluster } from '../cluster/redis.ts';
import type { Store, StoredRoom } from '../store/store.ts';
import type { Classroom } from './class/classroom.ts';
import type { OpenRooms } from './open-rooms.ts';
import type { Reply, SocketRoom } from './socket-room.ts';
import { roomRestarting, Unavailable } from './unavailable.ts';
import type { Admission } from './venue.ts';

const CALL_TIMEOUT_MS = 8000;
/** A room that is just opening, closing or changing hands is asked again after each of these. */
const PAUSES_MS = [25, 100, 250, 500, 750];
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

type Calls = Pick<Classroom, 'admit' | 'report' | 'export' | 'delete' | 'submit'>;

/** Reaches the room that a code names: here, in another process, or by bringing it back from its log. */
export class Directory {
  readonly #store: Store;
  readonly #rooms: OpenRooms;
  readonly #heartbeat: Heartbeat;
  readonly #cluster: Cluster | undefined;

  /** With no `cluster`, every other owner is this process before a restart, and nobody waits for it. */
  constructor(store: Store, rooms: OpenRooms, heartbeat: Heartbeat, cluster?: Cluster) {
    this.#store = store;
    this.#rooms = rooms;
    this.#heartbeat = heartbeat;
    this.#cluster = cluster;
  }

  async find(code: string): Promise<StoredRoom> {
    const room = CODE.test(code) && (await this.#store.find(code));
    if (!room)
      throw new Refusal('no-such-room', 'No room has that code. It may be mistyped, or the room has closed.');
    return room;
  }

  requireSpace(): void {
    this.#rooms.requireSpace();
  }

  call<Method extends keyof Calls>(
    code: string,
    method: Method,
    argument: Parameters<Calls[Method]>[0],
  ): Promise<Awaited<ReturnType<Calls[Method]>>> {
    return this.#ask(
      code,
      method,
      argument,
      typeof argument === 'string' ? argument : (argument as Admission).key,
    );
  }

  /** What a client needs to open its socket. */
  reserve(code: string, request: Admission): Promise<matchMaker.ISeatReservation> {
    return this.#ask(code, 'reserve', request, request.key);
  }

  async #ask<Value>(
    code: string,
    method: string,
    argument: unknown,
    key: string | undefined,
  ): Promise<Value> {
    let reply = await this.#try(code, method, argument, key);
    for (const pause of PAUSES_MS)
      reply ||= await sleep(pause).then(() => this.#try(code, method, argument, key));
    if (!reply) throw roomRestarting();
    if (!('refusal' in reply)) return reply.value as Value;
    const { refusal, unavailable } = reply;
    throw unavailable ? new Unavailable(refusal.message) : new Refusal(refusal.code, refusal.message);
  }

  async #try(code: string, method: string, argument: unknown, key: string | undefined): Promise<Reply> {
    let room = this.#rooms.get(code);
    if (!room) {
      const stored = await this.find(code);
      const isOurs = !stored.owner || stored.owner === this.#store.processId;
      if (this.#cluster && stored.instance && !isOurs && !this.#heartbeat.hasDeadOwner(stored))
        return askElsewhere(this.#cluster, stored.instance, [method, argument]);
      room = this.#rooms.open(stored, key);
    }
    return (await room)?.answer(method, argument) ?? null;
  }
}

/** Colyseus's error is dropped, since it quotes the call and so the key. */
async function askElsewhere(cluster: Cluster, instance: string, call: unknown[]): Promise<Reply> {
  try {
    if (!(await cluster.isServed(instance))) return null;
    return await matchMaker.remoteRoomCall<SocketRoom, 'answer'>(instance, 'answer', call, CALL_TIMEOUT_MS);
  } catch {
    throw cluster.isReachable
      ? new Unavailable('The server that runs this room does not answer. Try again in a moment.')
      : new Unavailable('This room cannot be reached while Redis is away. Try again in a moment.');
  }
}
