import type { Lines } from '../../merge/lines.ts';
import { eitherWay } from '../strategy.ts';
import { compareVersions, findVersion } from '../version.ts';

/** Signs that a number such as 1.5 is a version and not a decimal. */
const VERSION_HINT = /version|release|\d\.\w+[.-]\w|(?:\bv|[=~<>]=\s*|["'@~^])\d/i;

/** A single line, cut at its version. */
function readVersion([line = '', ...more]: Lines): { version: string; rest: string } | undefined {
  const version = !more.length && VERSION_HINT.test(line) && findVersion(line);
  return version ? { version, rest: line.replace(version, '\n') } : undefined;
}

export const higherVersion = eitherWay((chunk, side, other) => {
  const [base, ours, theirs] = [chunk.base, chunk[side], chunk[other]].map(readVersion);
  if (!ours || !theirs || compareVersions(ours.version, theirs.version) <= 0) return;
  // With no line in the base, the two must at least be versions of one thing.
  const bothSet = base
    ? ours.version !== base.version && theirs.version !== base.version
    : chunk.base.length === 1 || (!chunk.base.length && ours.rest === theirs.rest);
  if (!bothSet) return;
  const { rest } = ours.rest === base?.rest ? theirs : ours;
  return {
    strategy: 'higher-version',
    lines: [rest.replace('\n', ours.version)],
    reason: `Both sides set a version, and ${ours.version} is later than ${theirs.version}.`,
  };
});

function splitAtNumbers(lines: Lines): string[] {
  return lines.join('\n').split(/(?<![\w.])(-?\d[\d_]*(?:\.\d+)?)/);
}

/** Both sides moved one number the same way, as when each raises a limit. */
export const furtherNumber = eitherWay((chunk, side, other) => {
  const [base, ours, theirs] = [
    splitAtNumbers(chunk.base),
    splitAtNumbers(chunk[side]),
    splitAtNumbers(chunk[other]),
  ];
  if (ours.length !== base.length || theirs.length !== base.length) return;
  const [at, another] = [...base.keys()].filter((index) => ours[index] !== theirs[index]);
  if (at === undefined || another !== undefined) return;
  const value = (parts: string[]): number => Number(parts[at]?.replaceAll('_', ''));
  if (!((value(theirs) - value(base)) * (value(ours) - value(theirs)) > 0)) return;
  return {
    strategy: 'further-number',
    lines: chunk[side],
    reason: `Both sides moved ${base[at]} the same way, and ${ours[at]} goes further than ${theirs[at]}.`,
  };
});
