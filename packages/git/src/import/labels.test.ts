import { expect, it } from 'vitest';
import { branchesOf, namesIn, toMessage } from './labels.ts';

const names = namesIn(
  ['Zoë van Dam <12+zvd@users.example.org>', 'Kim <dev@example.org>', 'a[bot] <docs-bot@example.org>'],
  ['Merge pull request #3 from Night-Owl/docs', "Merge branch 'a' of https://example.org/forker/app into a"],
);

it.each([
  ["Merge branch '2.3.x'", 'mainline', '2.3.x'],
  ["Merge tag '4.19.0' into 5.x", '5.x', '4.19.0'],
  ["Merge branch 'someone/fix' into 'stable'", 'stable', 'fix'],
  ["Merge remote-tracking branch 'someone/master'", 'mainline', 'master'],
  ['Merge pull request #3 from someone/docs', 'mainline', 'docs'],
  ["Merge branch 'main' of example.org:someone/app into main", 'mainline', 'incoming'],
  ["Merge branch 'master' into ZoeVanDam-six", 'mainline', 'master'],
  ["Merge branch 'zvd_cache' into dev", 'dev', 'incoming'],
  ["Merge branch 'night-owl-cache'", 'mainline', 'incoming'],
  ["Merge branch 'forker'", 'mainline', 'incoming'],
  ["Merge branch 'stranger-patch-1'", 'mainline', 'incoming'],
  ["Merge branch 'damage'", 'mainline', 'damage'],
  ['Release 2.0', 'mainline', 'incoming'],
])('%s names %s and %s', (subject, local, remote) =>
  expect(branchesOf(subject, names)).toEqual({ local, remote }),
);

it('a message is one short line, without addresses', () => {
  expect(toMessage('Fix\ttypo <someone@example.org>')).toBe('Fix typo (address)');
  expect(toMessage('deps: qs@6.5.1')).toBe('deps: qs@6.5.1');
  expect(toMessage('Use @property, thanks @Night-Owl', names)).toBe('Use @property, thanks (name)');
  expect(toMessage('')).toBe('(no message)');
  expect(toMessage('😀'.repeat(200))).toBe(`${'😀'.repeat(99)}…`);
});
