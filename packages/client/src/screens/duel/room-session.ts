import type { DuelRoomView } from '@mergerace/shared/duel/room-view';
import type { DuelView } from '@mergerace/shared/duel/view';
import type { DUEL_MESSAGES } from '@mergerace/shared/protocol/duel-messages';
import type { MessagesOf } from '@mergerace/shared/protocol/messages';
import { signal } from '@preact/signals';
import { Connection } from '../../session/connection.ts';
import { progress } from '../../session/progress.ts';

/** One tab's seat in a duel room. */
export class DuelRoomSession extends Connection<MessagesOf<typeof DUEL_MESSAGES>> {
  readonly key: string;
  readonly room = signal<DuelRoomView | null>(null);
  readonly duel = signal<DuelView | null>(null);
  /** The earlier duel that was last asked for. */
  readonly reviewed = signal<DuelView | null>(null);

  constructor(code: string, key: string) {
    super(code, { key, nickname: progress.peek().nickname || undefined });
    this.key = key;
    this.open({
      'duel-room': (room) => {
        this.room.value = room;
      },
      'duel-review': (view) => {
        this.reviewed.value = view;
      },
      duel: (view) => {
        this.duel.value = view;
      },
    });
  }
}

export interface DuelRoomProps {
  session: DuelRoomSession;
  room: DuelRoomView;
}
