import { RACE_MESSAGES } from '@mergerace/shared/protocol/messages';
import { MODES } from '@mergerace/shared/race/modes';
import { type RaceEvent, type RaceRoom, requireLobby, runningMatch } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import type { Receiver, Room } from '../kind.ts';
import { receiver } from '../visitor.ts';
import { checkedChange } from './plan.ts';
import type { Starter } from './starter.ts';

/** What the players of a race room may do. Being `ready` is not stored, so a change of it calls `refresh`. */
export function raceMessages(
  room: Room<RaceRoom, RaceEvent>,
  ready: Set<string>,
  starter: Starter,
  refresh: () => void,
): Receiver {
  const { services, presence } = room;
  const now = (): number => services.clock.now();
  const requireHost = (id: string): void => {
    if (MODES[room.state.mode].isPublic || id !== presence.hostOf(room.state.roster, now()))
      throw new Refusal('not-host');
  };
  const requireRace = (): void => {
    if (!runningMatch(room.state)) throw new Refusal('no-race');
  };

  const receive = receiver(RACE_MESSAGES, {
    move: (visitor, move) => {
      requireRace();
      return room.play(room.state.round, visitor, move);
    },
    nickname: ({ id }, { nickname }) => {
      if (MODES[room.state.mode].isPublic) throw new Refusal('fixed-nickname');
      return room.record({ type: 'renamed', at: now(), seat: id, nickname });
    },
    ready: ({ id }, message) => {
      requireLobby(room.state);
      if (message.ready) ready.add(id);
      else ready.delete(id);
      refresh();
    },
    leave: ({ id }) => room.record({ type: 'left', at: now(), seats: [id] }),
    settings: ({ id }, wanted) => {
      requireHost(id);
      if (room.state.mode !== 'race') throw new Refusal('no-settings');
      return room.record({
        type: 'settings',
        at: now(),
        change: checkedChange(services, room.state.settings, wanted),
      });
    },
    remove: ({ id }, { seat }) => {
      requireHost(id);
      if (presence.isHere(seat)) throw new Refusal('seat-in-use');
      return room.record({ type: 'removed', at: now(), seat });
    },
    start: ({ id }, { force }) => {
      requireHost(id);
      requireLobby(room.state);
      const waitsFor = room.state.roster.seats.find(
        (other) => other.id !== id && presence.isHere(other.id) && !ready.has(other.id),
      );
      if (waitsFor && !force) throw new Refusal('not-ready', { nickname: waitsFor.nickname });
      return starter.start();
    },
    end: ({ id }) => {
      requireHost(id);
      requireRace();
      return room.recordInRunning({ type: 'end', at: now() });
    },
  });
  return (visitor, type, message) => {
    if (visitor.role !== 'player') throw new Refusal('spectator');
    return receive(visitor, type, message);
  };
}
