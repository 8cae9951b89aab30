import { expect, it } from 'vitest';
import { branchesOf, toMessage } from './story.ts';

it.each([
  ["Merge branch '2.3.x'", 'mainline', '2.3.x'],
  ["Merge tag '4.19.0' into 5.x", '5.x', '4.19.0'],
  ["Merge branch 'someone/fix' into 'stable'", 'stable', 'fix'],
  ["Merge remote-tracking branch 'someone/master'", 'mainline', 'master'],
  ['Merge pull request #3 from someone/docs', 'mainline', 'docs'],
  ["Merge branch 'main' of example.org:someone/app into main", 'mainline', 'incoming'],
  ['Release 2.0', 'mainline', 'incoming'],
])('%s names %s and %s', (subject, local, remote) => expect(branchesOf(subject)).toEqual({ local, remote }));

it('a message is one short line, without addresses', () => {
  expect(toMessage('Fix\ttypo <someone@example.org>')).toBe('Fix typo (address)');
  expect(toMessage('deps: qs@6.5.1')).toBe('deps: qs@6.5.1');
  expect(toMessage('')).toBe('(no message)');
  expect(toMessage('😀'.repeat(200))).toBe(`${'😀'.repeat(99)}…`);
});
