import { schema, t } from '@colyseus/schema';

// What the whole room may see. A player's puzzle travels as a message.

export const SeatState = schema(
  {
    nickname: t.string(),
    level: t.string(),
    ready: t.boolean(),
    connected: t.boolean(),
    racing: t.boolean(),
    landed: t.uint8(),
    fixing: t.boolean(),
    score: t.uint32(),
    streak: t.uint8(),
  },
  'Seat',
);

export const SettingsState = schema(
  {
    pack: t.string(),
    tiers: t.array('uint8'),
    length: t.uint8(),
    seconds: t.uint16(),
    conflictChance: t.float64(),
    opponents: t.array('string'),
    hints: t.boolean(),
    ask: t.boolean(),
    scoring: t.string(),
    language: t.string(),
  },
  'Settings',
);

export const RoomState = schema(
  {
    phase: t.string(),
    mode: t.string(),
    lesson: t.string(),
    host: t.string(),
    settings: t.ref(SettingsState),
    seats: t.map(SeatState),
    round: t.uint32(),
    length: t.uint8(),
    changedAt: t.float64(),
    startsAt: t.float64(),
    endsAt: t.float64(),
    pausedAt: t.float64(),
    stalled: t.boolean(),
    finished: t.uint32(),
  },
  'Room',
);
export type RoomState = InstanceType<typeof RoomState>;
