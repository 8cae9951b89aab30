import type { Lines } from '../../merge/lines.ts';
import { doubted, eitherWay } from '../strategy.ts';
import { wordsOf } from '../tokens.ts';
import { compareVersions, findVersion } from '../version.ts';

/** Signs that a number such as 1.5 may be a version and not a decimal. */
const VERSION_HINT = /version|release|\d\.\w+[.-]\w|(?:\bv|[=~<>]=\s*|["'@~^])\d/i;
/** Signs that it is one: the word, three parts, a preview, or what stands before a version in a list of dependencies. */
const VERSION_PROOF = /version|release|(?<![\d.])\d+\.\d+[.-]\w|(?:\bv|[=~>]=|~> |[@~^])\d/i;
const ADDRESS = /(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![\d.])/;
/** A commit or a digest that a version is pinned to is part of that version. */
const HASH = /\b[\da-f]{40,64}\b/g;

/** A single line, cut at its version. */
function readVersion([line = '', ...more]: Lines): { version: string; rest: string } | undefined {
  if (ADDRESS.test(line) && !/version/i.test(line)) return undefined;
  const version = !more.length && VERSION_HINT.test(line) && findVersion(line);
  return version ? { version, rest: line.replace(version, '\n') } : undefined;
}

/** A later version of one thing holds the earlier, if both sides went forward and did nothing else. */
export const higherVersion = eitherWay((chunk, side, other) => {
  const [base, ours, theirs] = [chunk.base, chunk[side], chunk[other]].map(readVersion);
  if (!ours || !theirs || compareVersions(ours.version, theirs.version) <= 0) return;
  // With no line in the base, the two must at least be versions of one thing.
  const bothSet = base
    ? ours.version !== base.version && theirs.version !== base.version
    : chunk.base.length === 1 || (!chunk.base.length && ours.rest === theirs.rest);
  if (!bothSet) return;
  const [ourRest, theirRest, baseRest] = [ours, theirs, base].map((line) => line?.rest.replace(HASH, ''));
  const subject = (text = '') => wordsOf([text]).join(' ');
  const { rest } =
    ours.rest === base?.rest && ourRest !== theirRest && subject(ourRest) === subject(theirRest)
      ? theirs
      : ours;
  const onlyVersions =
    ourRest === theirRest || (theirRest === baseRest && subject(ourRest) === subject(theirRest));
  const doubt =
    (!onlyVersions && 'But the lines differ in more than that.') ||
    (base &&
      wentBack(base.version, theirs.version) &&
      `But ${other} went back from ${base.version}, perhaps on purpose.`) ||
    (!VERSION_PROOF.test(chunk[side].join('')) && 'But they may be plain numbers.');
  return doubted(
    {
      strategy: 'higher-version',
      lines: [rest.replace('\n', ours.version)],
      reason: `Both sides set a version, and ${ours.version} is later than ${theirs.version}.`,
    },
    doubt,
  );
});

function wentBack(from: string, to: string): boolean {
  return compareVersions(to, from) < 0;
}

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
    reason: `Both sides moved ${base[at]} the same way, and ${ours[at]} goes further than ${theirs[at]}. That is a guess.`,
    guess: true,
  };
});
