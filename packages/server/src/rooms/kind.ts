import type { Reducer } from '@mergerace/shared/log/log';
import type { MatchEvent, Played } from '@mergerace/shared/match/match';
import type { Move } from '@mergerace/shared/match/moves';
import type { Ghost } from '@mergerace/shared/match/recording';
import type { Entrant } from '@mergerace/shared/match/review';
import type { Match } from '@mergerace/shared/match/state';
import type { RoomState } from '@mergerace/shared/protocol/state';
import type { Presence } from '@mergerace/shared/roster/presence';
import type { Roster, RosterEvent } from '@mergerace/shared/roster/roster';
import type { Requests } from './requests.ts';
import type { Services } from './services.ts';
import type { Admission, Role, Sockets, Visitor } from './visitor.ts';

/** What the host itself stores, in a room of any kind. */
export type RoomEvent = RosterEvent | Played;

/** A kind of room: its reducer, and its views and messages. The host does all else. */
export interface RoomKind<State extends { roster: Roster }, Event> {
  reducer: Reducer<State, Event | RoomEvent>;
  running(state: State): RunningMatch[];
  open(room: Room<State, Event>): Activity<Event>;
}

export interface RunningMatch {
  round: number;
  match: Match;
  entrants: readonly Entrant[];
  ghost?: Ghost;
}

/** What the host offers to a kind of room. */
export interface Room<State, Event> {
  readonly code: string;
  /** While the database is away, its running matches are paused. */
  readonly state: State;
  readonly services: Services;
  readonly sockets: Sockets;
  readonly presence: Presence;
  /** Why the last write failed, until one succeeds. */
  readonly storageFailure: string;
  /** Whether the room's host has paused its matches. */
  readonly isPaused: boolean;
  /** The ids of those who are connected in a role. */
  visitors(role: Role): string[];
  /** Stores events together and applies them. Throws a `Refusal` if it does neither. */
  record(...events: (Event | RoomEvent)[]): Promise<void>;
  recordInRunning(event: MatchEvent): Promise<void>;
  /** Work that came in time counts however long it takes to judge, so no match ends until `work` is stored. */
  beforeEnd<T>(work: Promise<T>): Promise<T>;
  pause(paused: boolean): Promise<void>;
  /** Judges a move in a running match, and stores it. */
  play(round: number, visitor: Visitor, move: Move): Promise<void>;
  /** Lets the AI make its remaining moves at once, and then ends the match. */
  finish(round: number): void;
  /** Stops its clocks, and waits for its last writes. */
  stop(): Promise<void>;
}

/** Takes one message. It throws a `Refusal`, and changes nothing, where the message is not in order. */
export type Receiver = (visitor: Visitor, type: string, message: unknown) => unknown;

/** What goes on in one open room. The host calls it, and it calls the `Room`. */
export interface Activity<Event> {
  /** What all visitors may see, if there is such a thing. */
  readonly shared?: RoomState;
  /** The id of the course that the room belongs to, if it does. */
  readonly course?: string;
  /** Whether the room must stay open although nobody is connected. */
  readonly isBusy: boolean;
  readonly receive: Receiver;
  readonly requests: Partial<Requests>;
  /** Awaited before each request and admission, by a room that follows something outside its log. */
  refresh?(): Promise<void>;
  /** Throws a `Refusal` to keep out a newcomer whom the roster would take. */
  checkNewcomer(admission: Admission): void;
  arrived(visitor: Visitor): void;
  departed(visitor: Visitor, onPurpose: boolean): void;
  stored(events: readonly (Event | RoomEvent)[]): void;
  /** A countdown has run out, or the database has gone or come back. */
  clockChanged(): void;
  stop(): Promise<void>;
}
