import { expect, test } from 'vitest';
import { confidenceOf, DEFAULT_THRESHOLD } from './confidence.ts';
import { fileConfidence, suggestFile } from './file.ts';
import { RISK_WEIGHTS } from './weights.ts';

const NO_RISK = { blending: 0, rewriting: 0, spread: 0 };

const confidence = (path, base, local, remote) =>
  fileConfidence(suggestFile({ path, base, local, remote }).suggestions);

test.each(['larger-change', 'same-addition', 'further-number'])(
  '%s drops what a side wrote on a guess, so it never reaches the default threshold',
  (strategy) => expect(confidenceOf(strategy, NO_RISK)).toBeLessThan(DEFAULT_THRESHOLD),
);

test('no weight lifts a guess', () => {
  expect(confidenceOf('higher-version', NO_RISK, true)).toBeLessThan(0.5);
});

test.each(Object.keys(RISK_WEIGHTS))('%s lowers the confidence', (risk) => {
  expect(confidenceOf('line-merge', { ...NO_RISK, [risk]: 2 })).toBeLessThan(
    confidenceOf('line-merge', NO_RISK),
  );
});

test('nothing is certain', () => {
  expect(confidenceOf('identical', NO_RISK)).toBe(0.99);
});

test('two version bumps are settled without asking', () => {
  expect(confidence('a.toml', 'v = "1.0.0"', 'v = "1.1.0"', 'v = "1.0.1"')).toBeGreaterThan(
    DEFAULT_THRESHOLD,
  );
});

test('changelogs are joined without asking, unless they have been apart for long', () => {
  const entries = (name, count) => Array.from({ length: count }, (_, n) => `- ${name}${n}\n`).join('');
  const joined = (count) => confidence('CHANGES.md', '', entries('a', count), entries('b', count));
  expect(joined(2)).toBeGreaterThan(DEFAULT_THRESHOLD);
  expect(joined(100)).toBeLessThan(DEFAULT_THRESHOLD);
});
