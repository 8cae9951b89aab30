export type RefusalCode =
  | 'malformed'
  | 'too-large'
  | 'out-of-turn'
  | 'repeated'
  | 'too-early'
  | 'not-host'
  | 'not-ready'
  | 'not-allowed'
  | 'no-such-room'
  | 'room-full'
  | 'seat-gone'
  | 'wrong-secret'
  | 'not-stored'
  | 'busy'
  | 'server-error';

/** Why a message or request had no effect: a code for programs, a sentence for people. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }

  toJSON(): { code: RefusalCode; message: string } {
    return { code: this.code, message: this.message };
  }
}
