import { type IRoomCache, matchMaker } from '@colyseus/core';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { CODE_ALPHABET, CODE_LENGTH } from '@mergerace/shared/protocol/room-code';
import { randomCode } from '../secrets.ts';
import type { StoredRoom } from '../store/store.ts';
import { type Classroom, loadClassroom } from './class/classroom.ts';
import type { Services } from './services.ts';
import { ROOM_NAME, type RoomSetup, type SocketRoom } from './socket-room.ts';
import { loadTable } from './table/table-venue.ts';
import type { Admission } from './venue.ts';

const BEAT_MS = 1000;
const CALL_TIMEOUT_MS = 8000;
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

type Calls = Pick<Classroom, 'admit' | 'report' | 'export' | 'delete' | 'submit'>;
type Listing = Pick<IRoomCache, 'name' | 'roomId' | 'processId' | 'publicAddress'>;

/** Finds the room that a code names. One that is not in memory is brought back from its log. */
export class Directory {
  readonly #services: Services;
  readonly #maxRooms: number;
  readonly #open = new Map<string, Promise<Listing>>();
  /** Rooms that could not be let go of while the database was away. */
  readonly #unreleased = new Set<() => Promise<void>>();
  readonly #heart = setInterval(() => this.#beat(), BEAT_MS).unref();

  constructor(services: Services, maxRooms: number) {
    this.#services = services;
    this.#maxRooms = maxRooms;
  }

  async find(code: string): Promise<StoredRoom> {
    const room = CODE.test(code) && (await this.#services.store.find(code));
    if (!room)
      throw new Refusal('no-such-room', 'No room has that code. It may be mistyped, or the room has closed.');
    return room;
  }

  requireSpace(): void {
    if (this.#open.size >= this.#maxRooms)
      throw new Refusal('busy', 'The server is full just now. Please try again in a few minutes.');
  }

  async call<Method extends keyof Calls>(
    code: string,
    method: Method,
    argument: Parameters<Calls[Method]>[0],
  ): Promise<Awaited<ReturnType<Calls[Method]>>> {
    const { roomId } = await this.#locate(code);
    const reply = await matchMaker.remoteRoomCall<SocketRoom, 'answer'>(
      roomId,
      'answer',
      [method, argument],
      CALL_TIMEOUT_MS,
    );
    if ('refusal' in reply) throw new Refusal(reply.refusal.code, reply.refusal.message);
    return reply.value as never;
  }

  /** What a client needs to open its socket. */
  async reserve(code: string, request: Admission): Promise<matchMaker.ISeatReservation> {
    await this.call(code, 'admit', request);
    return matchMaker.reserveSeatFor((await this.#locate(code)) as IRoomCache, request);
  }

  stop(): void {
    clearInterval(this.#heart);
  }

  #locate(code: string): Promise<Listing> {
    const known = this.#open.get(code);
    if (known) return known;
    const opening = this.#load(code);
    this.#open.set(code, opening);
    opening.catch(() => this.#open.delete(code));
    return opening;
  }

  async #load(code: string): Promise<Listing> {
    const { store, log } = this.#services;
    this.requireSpace();
    const room = await this.find(code);
    const instance = `${code}_${randomCode(8)}`;
    const release = (closed: boolean, at: number): Promise<void> => {
      const attempt = async (): Promise<void> => {
        await store.release(code, instance, at, closed);
        this.#unreleased.delete(attempt);
      };
      return attempt().catch(() => void this.#unreleased.add(attempt));
    };

    try {
      const load = room.kind === 'class' ? loadClassroom : loadTable;
      const open = (await store.claim(room, instance)) && (await load(this.#services, code, room.aliveAt));
      if (!open) throw new Refusal('busy', 'The room is restarting.');
      const closed = (forGood: boolean): Promise<void> =>
        release(forGood, Date.now()).finally(() => this.#open.delete(code));
      return await matchMaker.handleCreateRoom(ROOM_NAME, {
        instance,
        log,
        open,
        closed,
      } satisfies RoomSetup);
    } catch (error) {
      await release(false, room.aliveAt);
      throw error;
    }
  }

  #beat(): void {
    if (!this.#open.size && !this.#unreleased.size) return;
    // A failure shows where it matters, in the next move that cannot be stored.
    Promise.all([this.#services.store.beat(''), ...[...this.#unreleased].map((release) => release())]).catch(
      () => {},
    );
  }
}
