import type { View } from '@mergerace/shared/match/view';
import { parseOrRefuse, type SeatRequest, type ServerMessages } from '@mergerace/shared/protocol/messages';
import { toSentView, toStep } from '@mergerace/shared/protocol/sent-view';
import type { Keyless } from '@mergerace/shared/puzzle/key';
import { Refusal } from '@mergerace/shared/refusal';
import type { z } from 'zod';
import { hintInEnglish } from '../english.ts';

export type Role = SeatRequest['role'];

export interface Admission extends SeatRequest {
  key: string;
  /** Their network has sent too many wrong codes, so knowing the room's code does not let a newcomer in. */
  distrusted?: boolean;
  /** The server itself is seating them, in a quick match or a daily challenge. */
  invited?: boolean;
  /** What their messages are translated into. */
  locale?: string;
}

/** One connection. A player goes by the id of their seat, and anybody else by one that lasts as long as the socket. */
export interface Visitor {
  id: string;
  role: Role;
  /** The measured round trip. */
  lagMs?: number;
}

/** How a room reaches its visitors. A message that could hold a puzzle's key does not compile. */
export interface Sockets {
  send<Type extends keyof ServerMessages>(
    id: string,
    type: Type,
    message: Keyless<ServerMessages>[Type],
  ): void;
  /** Encodes a message once, and gives the way to send it to any number of visitors. */
  prepare<Type extends keyof ServerMessages>(
    type: Type,
    message: Keyless<ServerMessages>[Type],
  ): (id: string) => void;
  /** Sends what has changed in the shared state. */
  flushState(): void;
  dismiss(id: string, closeCode: number): void;
  /** Takes the room out of memory. Unless that is `forGood`, the next visitor brings it back from its log. */
  close(options?: { forGood?: boolean; closeCode?: number }): void;
}

export type Handlers<Schemas> = {
  [Type in keyof Schemas]: (visitor: Visitor, message: z.output<Schemas[Type]>) => unknown;
};

/** Validates each message by the schema of its type, and hands it to the handler of that type. */
export function receiver<Schemas extends Record<string, z.ZodType>>(
  schemas: Schemas,
  handlers: Handlers<Schemas>,
) {
  return (visitor: Visitor, type: string, message: unknown): unknown => {
    const schema = Object.hasOwn(schemas, type) && schemas[type];
    if (!schema) throw new Refusal('no-such-message');
    return handlers[type]?.(visitor, parseOrRefuse(schema, message) as never);
  };
}

/** After a move, the puzzle is sent again only if it is a new one, or a new stop of a rebase. It is most of a view's bytes. */
export function sendView(sockets: Sockets, id: string, view: View, afterMove: boolean): void {
  if (afterMove && view.stage !== 'merge') sockets.send(id, 'step', toStep(view, hintInEnglish));
  else sockets.send(id, 'view', toSentView(view, hintInEnglish));
}
