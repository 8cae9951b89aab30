export type RoomKind = 'table' | 'class';

/** Times are milliseconds since 1970, and flags 0 or 1, which both databases hold alike. */
export interface Tables {
  rooms: {
    code: string;
    kind: RoomKind;
    /** Of the events in its log. */
    format: number;
    /** The process that runs it, and the id of the Colyseus room there. */
    owner: string | null;
    instance: string | null;
    /** When it was last opened or let go. */
    touched_at: number;
    /** Retention counts from here, if that is later. */
    needed_until: number;
    /** Everyone has left it for good. */
    closed: number;
  };
  /** A row holds the events that were stored together, as a JSON array. */
  events: { room: string; seq: number; body: string };
  processes: { id: string; address: string; beat_at: number };
}
