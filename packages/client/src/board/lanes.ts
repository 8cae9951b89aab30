import type { RoomSnapshot, SeatSnapshot } from '@mergerace/shared/race/snapshot';

export interface Lane extends SeatSnapshot {
  id: string;
  isMe: boolean;
  /** The name of a colour. It stays with a racer as places change. */
  tint: string;
  place: number;
}

const RIVAL_TINTS = ['local', 'remote', 'pink', 'teal', 'yellow'];

/** The racers, leader first. */
export function lanesOf(seats: RoomSnapshot['seats'], me: string): Lane[] {
  let rivals = 0;
  return Object.entries(seats)
    .filter(([, seat]) => seat.racing)
    .map(([id, seat]) => {
      const tint =
        id === me ? 'green' : seat.level ? 'purple' : (RIVAL_TINTS[rivals++ % RIVAL_TINTS.length] as string);
      return { ...seat, id, tint, isMe: id === me };
    })
    .sort((a, b) => b.score - a.score || b.landed - a.landed)
    .map((lane, index) => ({ ...lane, place: index + 1 }));
}

/** As many lanes as there is room for: the leaders, and always the player. */
export function visibleLanes(lanes: readonly Lane[], slots: number): Lane[] {
  const me = lanes.slice(slots).find((lane) => lane.isMe);
  return me ? [...lanes.slice(0, slots - 1), me] : lanes.slice(0, slots);
}
