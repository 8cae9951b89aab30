import { Protocol } from '@colyseus/core';

/** The connection test sends a 0. */
const SIGNALS: number[] = [0, Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
/** Far more than any message has. */
const MAX_VALUES = 2000;

/** MessagePack's first bytes from 0xc0 on: how many bytes follow each one that has a fixed size... */
const FIXED: Record<number, number> = {
  192: 0,
  194: 0,
  195: 0,
  202: 4,
  203: 8,
  204: 1,
  205: 2,
  206: 4,
  207: 8,
  208: 1,
  209: 2,
  210: 4,
  211: 8,
};
/** ...and how many hold the length of a string, or of an array or map. */
const STRINGS: Record<number, number> = { 196: 1, 197: 2, 198: 4, 217: 1, 218: 2, 219: 4 };
const COLLECTIONS: Record<number, number> = { 220: 2, 221: 4, 222: 2, 223: 4 };
const EXTENSION = 0xd4;
/** The two that the SDK writes for plain data: `undefined`, and an object's keys. */
const PLAIN_EXTENSIONS = [0x00, 0x72];

/**
 * Whether a frame is safe to hand to Colyseus. Its decoders print what they cannot read, believe any length,
 * and follow references, with which a few bytes can stand for billions of values.
 */
export function isPlainFrame(frame: Buffer): boolean {
  if (frame.length < 2) return SIGNALS.includes(frame[0] ?? -1);
  if (frame[0] !== Protocol.ROOM_DATA) return false;
  // The message's type: a small number, or a short name in ASCII.
  const head = frame.readUInt8(1);
  if (head < 0x80) return isPlainData(frame, 2);
  if (head <= 0xa0 || head >= 0xc0) return false;
  const end = 2 + (head & 0x1f);
  for (let at = 2; at < end; at++) if ((frame[at] ?? 0x80) >= 0x80) return false;
  return isPlainData(frame, end);
}

function isPlainData(frame: Buffer, from: number): boolean {
  let at = from;
  for (let values = 0; at < frame.length; values++) {
    const head = frame.readUInt8(at++);
    const width = STRINGS[head] ?? COLLECTIONS[head];
    if (width) {
      if (at + width > frame.length) return false;
      const length = frame.readUIntBE(at, width);
      at += width;
      if (head in STRINGS) at += length;
      else values += length;
    } else if (head === EXTENSION && PLAIN_EXTENSIONS.includes(frame[at] ?? -1)) at += 2;
    else if (head >= 0xc0 && head < 0xe0) at += FIXED[head] ?? Number.POSITIVE_INFINITY;
    else if (head >= 0xa0 && head < 0xc0) at += head & 0x1f;
    if (values > MAX_VALUES) return false;
  }
  return at === frame.length;
}
