import type { ConsoleView } from '@mergerace/shared/classroom/views';
import type { HOST_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import type { MessagesOf, ServerMessages } from '@mergerace/shared/protocol/messages';
import { signal } from '@preact/signals';
import { Connection } from '../../session/connection.ts';
import { setHosted } from '../../session/hosting.ts';

export class HostSession extends Connection<MessagesOf<typeof HOST_MESSAGES>> {
  readonly hostKey: string;
  readonly view = signal<ConsoleView | null>(null);
  readonly seatCode = signal<ServerMessages['seat-code'] | null>(null);

  constructor(code: string, hostKey: string) {
    super(code, { role: 'host', key: hostKey });
    this.hostKey = hostKey;
    this.open({
      console: (view) => {
        if (!this.view.peek())
          setHosted(code, { code, hostKey, title: view.title, inCourse: view.course && true });
        this.view.value = view;
      },
      'seat-code': (seatCode) => {
        this.seatCode.value = seatCode;
      },
    });
  }
}

export interface HostProps {
  host: HostSession;
  view: ConsoleView;
}

export type LearnerRow = ConsoleView['learners'][number];
