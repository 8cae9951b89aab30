import { diff, type Hunk, type Search } from './diff.ts';
import { type Lines, sameLines } from './lines.ts';

export const SIDES = ['local', 'remote'] as const;
export type Side = (typeof SIDES)[number];

export const VERSIONS = ['base', 'local', 'remote'] as const;

export type Version = (typeof VERSIONS)[number];

export interface Versions {
  base: Lines;
  local: Lines;
  remote: Lines;
}

/** Lines that merge by themselves: untouched, changed on one side, or changed alike on both. */
export interface Context extends Versions {
  kind: 'context';
  merged: Lines;
}

/** One contested region. */
export interface Chunk extends Versions {
  kind: 'chunk';
}

export type Region = Context | Chunk;

/** Hunks of both sides that overlap or touch, and so stand or fall together. */
interface Cluster extends Record<Side, Hunk[]> {
  from: number;
  to: number;
}

export function otherSide(side: Side): Side {
  return side === 'local' ? 'remote' : 'local';
}

/** A three-way merge, with the chunks of `git merge-file --diff3`. */
export function merge(versions: Versions, search?: Search): Region[] {
  const regions: Region[] = [];
  let position = 0;
  const keepUntil = (end: number): void => {
    const lines = versions.base.slice(position, end);
    if (lines.length)
      regions.push({ kind: 'context', base: lines, local: lines, remote: lines, merged: lines });
  };

  for (const cluster of clusters(versions, search)) {
    keepUntil(cluster.from);
    regions.push(toRegion(cluster, versions));
    position = cluster.to;
  }
  keepUntil(versions.base.length);
  return regions;
}

function clusters(versions: Versions, search?: Search): Cluster[] {
  const hunks = SIDES.flatMap((side) =>
    diff(versions.base, versions[side], search).map((hunk) => ({ side, hunk })),
  );
  const found: Cluster[] = [];
  for (const { side, hunk } of hunks.sort((a, b) => a.hunk.from - b.hunk.from)) {
    let cluster = found.at(-1);
    if (!cluster || hunk.from > cluster.to) {
      cluster = { from: hunk.from, to: hunk.to, local: [], remote: [] };
      found.push(cluster);
    }
    cluster.to = Math.max(cluster.to, hunk.to);
    cluster[side].push(hunk);
  }
  return found;
}

function toRegion(cluster: Cluster, versions: Versions): Region {
  const base = versions.base.slice(cluster.from, cluster.to);
  const linesOf = (side: Side): Lines => {
    const [first, last] = [cluster[side][0], cluster[side].at(-1)];
    if (!first || !last) return base;
    return versions[side].slice(
      first.afterFrom - (first.from - cluster.from),
      last.afterTo + (cluster.to - last.to),
    );
  };
  const lines = { base, local: linesOf('local'), remote: linesOf('remote') };

  if (!cluster.local.length) return { kind: 'context', ...lines, merged: lines.remote };
  if (!cluster.remote.length || sameLines(lines.local, lines.remote)) {
    return { kind: 'context', ...lines, merged: lines.local };
  }
  return { kind: 'chunk', ...lines };
}

export function chunksOf(regions: readonly Region[]): Chunk[] {
  return regions.filter((region) => region.kind === 'chunk');
}

/** One of the three files, put back together. */
export function versionOf(regions: readonly Region[], version: keyof Versions): string[] {
  return regions.flatMap((region) => region[version]);
}

/** The merged file, with what `resolve` gives in place of each chunk. */
export function assemble(
  regions: readonly Region[],
  resolve: (chunk: Chunk, index: number) => Lines,
): string[] {
  let index = 0;
  return regions.flatMap((region) => (region.kind === 'context' ? region.merged : resolve(region, index++)));
}
