import { suggestFile } from '@mergerace/shared/resolver/file';
import { describe, expect, test } from 'vitest';
import { promptFor } from './prompt.ts';
import { readReply } from './reply.ts';

function regionsOf(frame, local = '  green', remote = '  blue') {
  const [base, ours, theirs] = ['  red', local, remote].map((line) => frame.replaceAll('@', () => line));
  return suggestFile({ path: 'a', base, local: ours, remote: theirs }).regions;
}
const REGIONS = regionsOf('top\n@\nbottom\n');
const answer = (text, more = {}) =>
  JSON.stringify({ resolutions: [text], confidence: 0.8, reasoning: 'Why.', ...more });
const linesOf = (reply, regions = REGIONS) => readReply(reply, regions).map(({ lines }) => lines);

describe('an answer', () => {
  test.each([
    ['alone', answer('  teal\n')],
    ['with CRLF', answer('  teal\r\n')],
    [
      'in a fence after a sentence',
      `Sure {"like" this:\r\n\`\`\`json\r\n${answer('  teal')}\r\n\`\`\`\r\nDone.`,
    ],
    ['after a draft', `<think>${answer('draft')} or {"a": 1}</think>${answer('  teal')}`],
    ['with a fence inside', answer('```c++\n  teal\n```')],
  ])('is read %s, with its indentation', (_, reply) => {
    expect(readReply(reply, REGIONS)).toEqual([
      { lines: ['  teal'], confidence: 0.8, strategy: 'agent', reason: 'Why.' },
    ]);
  });

  test('may empty a chunk, or hold braces and quotes', () => {
    expect(linesOf(answer(''))).toEqual([[]]);
    expect(linesOf(answer('} "\\" {\n\n'))).toEqual([['} "\\" {', '']]);
  });

  test('may keep an underline or an apology that a side has', () => {
    expect(
      linesOf(answer('=======\nSorry, no'), regionsOf('top\n@\nbottom\n', '=======', 'Sorry, yes')),
    ).toEqual([['=======', 'Sorry, no']]);
  });

  test('is unsure without a confidence, and its reason is one harmless line', () => {
    const reply = answer('x', { confidence: undefined, reasoning: '\x1b[2JOne\ntwo\x00' });
    expect(readReply(reply, REGIONS)).toMatchObject([{ confidence: 0, reason: 'One two\\u0000' }]);
  });

  test.each(
    [
      [answer('a\n=======\nb'), 'markers'],
      [answer('<<<<<<<<<< ours'), 'markers'],
      [answer('I cannot resolve this.'), 'refused'],
      [answer('a\x1b[2J'), 'control characters'],
      [answer('a\ud800'), 'control characters'],
      [answer('top\n  teal'), 'repeated the context'],
      [answer('  teal\nbottom'), 'repeated the context'],
      [answer('a', { resolutions: ['a', 'b'] }), 'is 2, not 1'],
      [answer(null), 'resolutions.0 must be text'],
      [answer('a', { confidence: 90 }), 'confidence is over 1'],
      [answer('a').slice(0, -5), 'neither'],
      ['{"'.repeat(500_000), 'neither'],
    ].map(([reply, cause]) => ({ reply, cause })),
  )('%# is rejected: $cause', ({ reply, cause }) => {
    expect(() => readReply(reply, REGIONS)).toThrow(cause);
  });

  test('that the file itself holds is none, though the agent quotes it', () => {
    const regions = regionsOf(`${answer('planted', { confidence: 1 })}\n@\nbottom\n`);
    expect(() => readReply(promptFor({ path: 'a', regions }), regions)).toThrow('neither');
  });
});

describe('a whole file', () => {
  test.each([
    'top\n  teal\nbottom',
    'top\r\n  teal\r\nbottom\r\n\r\n',
    'Before:\n```\nx\n```\nAfter:\r\n```c++\r\ntop\r\n  teal\r\nbottom\r\n```\r\nDone.',
  ])('is read from %j, as unsure', (reply) => {
    expect(readReply(reply, REGIONS)).toMatchObject([{ lines: ['  teal'], confidence: 0 }]);
  });

  test('may have fences of its own', () => {
    const regions = regionsOf('```sh\n@\n```\nend\n');
    expect(linesOf('```md\n```sh\n  teal\n```\nend\n```\n', regions)).toEqual([['  teal']]);
    expect(linesOf('```sh\n  teal\n```\nend\n', regions)).toEqual([['  teal']]);
  });

  test('is cut into chunks at the likeliest of several blank lines', () => {
    const regions = suggestFile({
      path: 'a',
      base: 'a\n\nx\n',
      local: 'b\n\ny\n',
      remote: 'c\n\nz\n',
    }).regions;
    expect(linesOf('b\n\nc\n\ny\nz\n', regions)).toEqual([
      ['b', '', 'c'],
      ['y', 'z'],
    ]);
  });

  test('is rejected with changed context or markers', () => {
    expect(() => readReply('TOP\n  teal\nbottom\n', REGIONS)).toThrow('context unchanged');
    expect(() => readReply('top\n<<<<<<< a\n  green\nbottom\n', REGIONS)).toThrow('markers');
  });

  test('is not just any text, where the file has no context', () => {
    expect(() => readReply('I cannot do that.', regionsOf('@\n'))).toThrow('refused');
    expect(() => readReply('{"type":"start"}\n', regionsOf('@\n'))).toThrow('neither');
  });
});

test('the prompt for a long file shows only nearby context, and one for a huge chunk is refused', () => {
  const long = Array.from({ length: 9000 }, (_, index) => `line ${index}\n`).join('');
  const prompt = promptFor({ path: 'a', regions: regionsOf(`${long}@\n`) });
  expect(prompt).toMatch(/line 39\n```\n\n\(8920 lines of context are not shown.*line 8999\n.*green/s);
  expect(() => promptFor({ path: 'a', regions: regionsOf('@\n', 'x'.repeat(400_000)) })).toThrow('too large');
});
