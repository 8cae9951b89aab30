import type { Lines } from '../../merge/lines.ts';
import { eitherWay } from '../strategy.ts';
import { compareVersions, findVersion } from '../version.ts';

export const higherVersion = eitherWay((chunk, side, other) => {
  const [base, ours, theirs] = [chunk.base, chunk[side], chunk[other]].map(([line, another]) =>
    line && another === undefined ? findVersion(line) : undefined,
  );
  if (!ours || !theirs || ours === base || theirs === base || compareVersions(ours, theirs) <= 0) return;
  // With no line in the base, the two must at least be versions of one thing.
  if (!base && (chunk.base.length > 0 || chunk[side][0]?.replace(ours, theirs) !== chunk[other][0])) return;
  return {
    strategy: 'higher-version',
    lines: chunk[side],
    reason: `Both sides set a version, and ${ours} is later than ${theirs}.`,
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
