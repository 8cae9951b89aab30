import { type Region, VERSIONS, type Versions } from '../merge/merge.ts';

export type Version = keyof Versions;

/** A region of a file, or a piece of one. */
export interface Part extends Versions {
  /** The index of its first line in each version of the file. Lines that were pieced together have none. */
  at?: Record<Version, number>;
}

export function byVersion<T>(compute: (version: Version) => T): Record<Version, T> {
  return { base: compute('base'), local: compute('local'), remote: compute('remote') };
}

/** Gives their places to parts that follow one another from `start`. */
export function located<T extends Versions | Region>(parts: readonly T[], start: Part['at']): (T & Part)[] {
  if (!start) return [...parts];
  const next = { ...start };
  return parts.map((part) => {
    const at = { ...next };
    for (const version of VERSIONS) next[version] += part[version].length;
    return { ...part, at };
  });
}
