import { isAscii } from 'node:buffer';
import { Protocol } from '@colyseus/core';
import { Decoder } from '@msgpack/msgpack';

/** Frames of one byte. The connection test sends a 0. */
const SIGNALS: number[] = [0, Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
/** Both are far more than any message has. */
const MAX_VALUES = 500;
const MAX_ENTRIES = 100;
/** The two MessagePack extensions that the SDK writes for plain data: `undefined`, and a mark before an object's keys. */
const PLAIN_EXTENSIONS = [0x00, 0x72];

const decoder = new Decoder({
  maxArrayLength: MAX_ENTRIES,
  maxMapLength: MAX_ENTRIES,
  // The decoder holds an extension's one byte against both of these.
  maxBinLength: 1,
  maxExtLength: 1,
  extensionCodec: {
    tryToEncode: () => null,
    decode(_: Uint8Array, type: number): void {
      if (!PLAIN_EXTENSIONS.includes(type)) throw new RangeError('not plain data');
    },
  },
});

/**
 * Whether a frame is safe to hand to Colyseus. Its decoder has no settings. It prints a type that it cannot read,
 * and follows references, with which a few bytes can stand for billions of values.
 */
export function isPlainFrame(frame: Buffer): boolean {
  if (frame.length < 2) return SIGNALS.includes(frame[0] ?? -1);
  if (frame[0] !== Protocol.ROOM_DATA) return false;
  // The message's type comes first: a number under 0x80, or 0xa0 plus the length of a name of 1 to 31 letters.
  const head = frame.readUInt8(1);
  if (head < 0x80) return isPlainData(frame.subarray(2));
  const end = 2 + head - 0xa0;
  if (head <= 0xa0 || head >= 0xc0 || end > frame.length) return false;
  return isAscii(frame.subarray(2, end)) && isPlainData(frame.subarray(end));
}

/** To a standard decoder, an object from the SDK is several values: the mark, the keys, and then each member. */
function isPlainData(bytes: Buffer): boolean {
  try {
    const values = [...decoder.decodeMulti(bytes)];
    for (const value of values) {
      if (values.length > MAX_VALUES) return false;
      if (value instanceof Object) values.push(...Object.values(value));
    }
    return true;
  } catch {
    return false;
  }
}
