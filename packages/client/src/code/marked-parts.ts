import type { Lines } from '@mergerace/shared/merge/lines';

/** Each marker, the parts that it can follow, and the part that it begins. */
const MARKERS: [marker: RegExp, follows: string[], begins: string][] = [
  [/^<{7} /, [''], 'local'],
  [/^\|{7} /, ['local'], 'base'],
  [/^={7}$/, ['local', 'base'], 'remote'],
  [/^>{7} /, ['remote'], ''],
];

/** For each line, the classes that say which part of a conflict it is in, and whether it is a marker. */
export function markedParts(lines: Lines): string[] {
  let part = '';
  return lines.map((line) => {
    const begins = MARKERS.find(([marker, follows]) => follows.includes(part) && marker.test(line))?.[2];
    const classes = begins === undefined ? part : `marker ${begins || part}`;
    part = begins ?? part;
    return classes;
  });
}
