import { randomUUID } from 'node:crypto';
import type { View } from '@mergerace/shared/match/view';
import { parseOrRefuse, type SeatRequest, type ServerMessages } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { toSentView, toStep } from '@mergerace/shared/protocol/sent-view';
import type { RoomState } from '@mergerace/shared/protocol/state';
import type { z } from 'zod';

/** Hosts' consoles, projectors and spectators in one room. */
const MAX_ONLOOKERS = 100;

export interface Admission extends SeatRequest {
  key: string;
  /** Only a key that the room already knows is let in. */
  knownOnly: boolean;
  /** The server itself is seating them, in a quick match or a daily challenge. */
  invited?: boolean;
}

/** One connection. An onlooker has no seat, so their id lasts as long as the connection. */
export interface Visitor {
  id: string;
  role: SeatRequest['role'];
  /** The measured round trip. */
  lagMs?: number;
}

/** What goes on in a room: a table of racers, or a class. It knows visitors, and no sockets. */
export interface Venue {
  /** What all its visitors may see, if there is such a thing. */
  readonly state?: RoomState;
  /** Throws a `Refusal`, or gives who this is. It may be repeated. */
  admit(request: Admission): Promise<Visitor>;
  arrive(visitor: Visitor): void;
  leave(visitor: Visitor, onPurpose: boolean): void;
  /** Throws a `Refusal`, and changes nothing, where the message is not in order. It may give a promise. */
  receive(visitor: Visitor, type: string, message: unknown): unknown;
  /** Stops its clocks, and waits for its last writes. */
  stop(): Promise<void>;
}

/** How a venue reaches its visitors. */
export interface Wire {
  send<Type extends keyof ServerMessages>(id: string, type: Type, message: ServerMessages[Type]): void;
  /** Encodes a message once, and gives the way to send it to any number of visitors. */
  prepare<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): (id: string) => void;
  flushState(): void;
  dismiss(id: string, closeCode: number): void;
  /** Takes the room out of memory. Unless that is `forGood`, the next visitor brings it back from its log. */
  close(options?: { forGood?: boolean; closeCode?: number }): void;
}

export type Handlers<Schemas> = {
  [Type in keyof Schemas]: (visitor: Visitor, message: z.output<Schemas[Type]>) => unknown;
};

/** Validates a message, and hands it to its handler. */
export function dispatch<Schemas extends Record<string, z.ZodType>>(
  schemas: Schemas,
  handlers: Handlers<Schemas>,
  visitor: Visitor,
  type: string,
  message: unknown,
): unknown {
  const schema = Object.hasOwn(schemas, type) && schemas[type];
  if (!schema) throw new Refusal('malformed', 'There is no such message type.');
  return handlers[type]?.(visitor, parseOrRefuse(schema, message) as never);
}

export function onlooker(role: 'host' | 'watcher', present: number): Visitor {
  if (present >= MAX_ONLOOKERS) throw new Refusal('room-full', 'Too many are watching this room.');
  return { id: randomUUID(), role };
}

/** After a move, the puzzle is sent again only if it is a new one. It is most of a view's bytes. */
export function sendView(wire: Wire, id: string, view: View, afterMove: boolean): void {
  if (afterMove && view.step > 0) wire.send(id, 'step', toStep(view));
  else wire.send(id, 'view', toSentView(view));
}

export function unknownSeat(): Refusal {
  return new Refusal('seat-gone', 'That seat is no longer in this room.');
}
