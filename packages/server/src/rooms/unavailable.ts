import { Refusal } from '@mergerace/shared/protocol/refusal';

/** No fault of the client's: another process may take the request, or this one later. */
export class Unavailable extends Refusal {
  constructor(message: string) {
    super('busy', message);
  }
}

export const serverFull = (): Refusal =>
  new Unavailable('The server is full just now. Please try again in a few minutes.');
export const serverRestarting = (): Refusal =>
  new Unavailable('The server is restarting. Please try again in a moment.');
export const roomRestarting = (): Refusal => new Unavailable('The room is restarting.');
