import { isUtf8 } from 'node:buffer';
import { legacyHookDecode as decode } from '@exodus/bytes/encoding.js';
import {
  ENCODINGS,
  type Encoding,
  type RosterProblem,
  type RosterReading,
} from '@mergerace/shared/course/roster-file';

type Readings = RosterReading['readings'];
type Decoded = { text: string } | { problem: RosterProblem; readings?: Readings };

/** The first bytes of .xlsx and .ods, and of .xls. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const LOST_LETTER = '\ufffd';

/** Reads a file by its byte-order mark, or else as UTF-8. Any other does not say what it is, so the teacher chooses. */
export function decodeRoster(bytes: Buffer, chosen?: Encoding): Decoded {
  if (WORKBOOKS.includes(bytes.toString('hex', 0, 4))) return { problem: { code: 'workbook' } };
  const text = decode(bytes, chosen);
  const readings = text.includes(LOST_LETTER) && !isUtf8(bytes) ? readingsOf(bytes) : [];
  return readings.length ? { problem: { code: 'encoding' }, readings } : { text };
}

/** Shows each way to read a file by the line on which they differ most. */
function readingsOf(bytes: Buffer): Readings {
  const ways = ENCODINGS.map((encoding) => ({ encoding, text: decode(bytes, encoding) }))
    .filter(({ text }, index, all) => index === all.findIndex((other) => other.text === text))
    .filter(({ text }) => !text.includes(LOST_LETTER))
    .map(({ encoding, text }) => ({ encoding, lines: text.split(/[\r\n]+/) }));
  const forms = (ways[0]?.lines ?? []).map((_, at) => new Set(ways.map(({ lines }) => lines[at])).size);
  const telling = forms.indexOf(forms.reduce((most, count) => Math.max(most, count), 0));
  return ways.map(({ encoding, lines }) => {
    const cells = (lines[telling] ?? '').split(/[,;\t"]/).filter((cell) => /\P{ASCII}/u.test(cell));
    return { encoding, sample: cells.join(', ').slice(0, 120) };
  });
}
