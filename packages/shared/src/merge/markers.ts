import type { Lines } from './lines.ts';
import { assemble, type Region, type Versions } from './merge.ts';

export interface Labels {
  local: string;
  base: string;
  remote: string;
}

const MARKER = /^\s*(?:(?:<{7}|\|{7}|>{7})(?:\s|$)|={7}\s*$)/;

/** The index of the first conflict marker, or -1. A line that a side already had, such as a heading's underline, is no marker. */
export function findMarker(lines: Lines, sides?: Versions): number {
  return lines.findIndex(
    (line) => MARKER.test(line) && !sides?.local.includes(line) && !sides?.remote.includes(line),
  );
}

/** The file as git writes it with `merge.conflictStyle` set to `diff3`. */
export function withMarkers(regions: readonly Region[], labels: Labels): string[] {
  return assemble(regions, (chunk) => [
    `<<<<<<< ${labels.local}`,
    ...chunk.local,
    `||||||| ${labels.base}`,
    ...chunk.base,
    '=======',
    ...chunk.remote,
    `>>>>>>> ${labels.remote}`,
  ]);
}
