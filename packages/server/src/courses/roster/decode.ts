import { isUtf8 } from 'node:buffer';
import {
  ENCODINGS,
  type Encoding,
  type RosterProblem,
  type RosterReading,
} from '@mergerace/shared/course/roster-file';

type Decoded = { text: string } | { problem: RosterProblem; readings?: RosterReading['readings'] };

/** The first bytes of .xlsx and .ods, and of .xls. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
/**
 * Within a word, these letters have the same byte in the Western, Central European and Turkish code pages,
 * and in no other code page would they stand alone between plain letters.
 */
const SURE_LETTERS = /(?<=[A-Za-z])[áâäçéëíîóôöúüß](?![\x80-\xff])/g;

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function unicodeOf(bytes: Buffer): string | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe' || (bytes[0] && bytes[1] === 0)) return 'utf-16le';
  if (mark === 'feff' || (bytes[0] === 0 && bytes[1])) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : undefined;
}

/** A file that is not Unicode does not say what it is, so the teacher chooses wherever the readings differ. */
export function decodeRoster(bytes: Buffer, chosen?: Encoding): Decoded {
  if (WORKBOOKS.includes(bytes.toString('hex', 0, 4))) return { problem: { code: 'workbook' } };
  const doubtful = bytes
    .toString('latin1')
    .split(/[\r\n]/)
    .find((line) => /[\x80-\xff]/.test(line.replace(SURE_LETTERS, '')));
  const encoding = unicodeOf(bytes) ?? chosen ?? (doubtful === undefined ? 'windows-1252' : undefined);
  if (encoding) {
    const text = decodeAs(encoding, bytes);
    return text === undefined ? { problem: { code: 'damaged' } } : { text };
  }
  const readings = ENCODINGS.flatMap((other) => {
    const sample = decodeAs(other, bytes) && decodeAs(other, Buffer.from(doubtful ?? '', 'latin1'));
    return sample ? { encoding: other, sample: sample.slice(0, 120) } : [];
  });
  return { problem: { code: 'encoding' }, readings };
}
