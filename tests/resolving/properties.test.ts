import { promptFor } from '@mergerace/git/agent/prompt';
import { readReply } from '@mergerace/git/agent/reply';
import { ConflictResolution } from '@mergerace/git/agent/settings';
import { goOnFrom, readBegun } from '@mergerace/git/resolve/begun';
import { isEdited, markUnsure } from '@mergerace/git/resolve/markers';
import { Pipeline } from '@mergerace/git/resolve/pipeline';
import { isUntouchedMerge } from '@mergerace/git/resolve/untouched';
import { toLines, toText } from '@mergerace/shared/merge/lines';
import { assemble, chunksOf } from '@mergerace/shared/merge/merge';
import { applyPick, PICKS } from '@mergerace/shared/merge/resolution';
import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';
import { suggestFile } from '@mergerace/shared/resolver/file';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gitMergeFile } from '../support/git.ts';
import { Sandbox } from './sandbox.ts';

const MARKER = /^(?:<{7}|\|{7}|={7}|>{7})/m;
const runs = (numRuns) => ({ seed: 4, numRuns });

const line = fc.constantFrom(
  '',
  '}',
  '  x = 1',
  '  x = 2',
  'a, b',
  'a, c',
  'caf\u00e9',
  '```',
  '````js',
  '{"',
  'v1.2.3',
);
const edit = fc.option(fc.array(line, { maxLength: 3 }), { freq: 2 });
const conflict = fc
  .array(fc.tuple(line, edit, edit, fc.boolean()), { minLength: 1, maxLength: 6 })
  .map((rows) => {
    const text = (pick) =>
      toText(rows.flatMap((row, at) => [...(pick(row) ?? [row[0]]), ...(row[3] ? [`kept ${at}`] : [])]));
    const texts = { base: text(() => null), local: text((row) => row[1]), remote: text((row) => row[2]) };
    return { ...texts, regions: suggestFile({ path: 'a', ...texts }).regions };
  })
  .filter(({ regions }) => chunksOf(regions).length > 0);

/** Matches the merged context, whole and in order, with anything in place of each chunk. */
function contextOf(regions) {
  const literal = (lines) => toText(lines).replace(/[^\w\s]/g, (sign) => `[${sign}]`);
  const parts = regions.map((region) => (region.kind === 'chunk' ? '(?:.*\\n)*?' : literal(region.merged)));
  return new RegExp(`^${parts.join('')}$`);
}

test('the context is never changed, and markers are left exactly if the file is not resolved', async () => {
  const holds = async (file, confidenceThreshold) => {
    const outcome = await new Pipeline(ConflictResolution.parse({ confidenceThreshold })).resolve({
      path: 'a',
      ...file,
    });
    const written = markUnsure(outcome, 7, { local: 'main', base: 'base', remote: 'topic' });
    for (const text of [outcome.content, written]) expect(text).toMatch(contextOf(file.regions));
    expect(outcome.content).not.toMatch(MARKER);
    expect(MARKER.test(written)).toBe(!outcome.resolved);
  };
  await fc.assert(
    fc.asyncProperty(conflict, fc.constantFrom(0, 0.5, DEFAULT_THRESHOLD, 1), holds),
    runs(300),
  );
});

test('the same holds for what is staged in a repository, with an agent', async () => {
  const files = Object.fromEntries(
    (await fc.sample(conflict, runs(16))).map((file, index) => [`f${index}`, file]),
  );
  const box = new Sandbox().merge(files);
  const conflicted = box.unmerged();
  expect(conflicted.length).toBeGreaterThan(12);
  box.resolve([...box.agent(), '--max-files', '16']);
  // There the stand-in's answer repeats a line that the other side has elsewhere, so it is refused.
  expect(box.unmerged()).toEqual(['f2']);
  for (const name of conflicted.filter((each) => each !== 'f2')) {
    expect(box.git('show', `:${name}`)).toMatch(contextOf(files[name].regions));
    expect(box.read(name)).not.toMatch(MARKER);
  }
});

test("git's own marked file counts as untouched, and with a line typed anywhere it does not", async () => {
  const holds = async (file, place) => {
    const marked = gitMergeFile(file.regions);
    fc.pre(MARKER.test(marked));
    const lines = toLines(marked);
    const edited = toText(lines.toSpliced(place % (lines.length + 1), 0, 'mine'));
    expect(await isUntouchedMerge(marked, file, 7)).toBe(true);
    expect(await isUntouchedMerge(edited, file, 7)).toBe(false);
  };
  await fc.assert(fc.asyncProperty(conflict, fc.nat(), holds), runs(100));
});

test('a line typed anywhere in a marked file survives, and the chunks that it is not in are found again', () => {
  const holds = (file, place) => {
    const labels = { local: 'main', base: 'base', remote: 'topic' };
    const whole = suggestFile({ path: 'a', ...file });
    const markAll = (draft) => markUnsure({ ...draft, unsure: new Set(draft.suggestions.keys()) }, 7, labels);
    const lines = toLines(markAll(whole));
    const edited = toText(lines.toSpliced(place % (lines.length + 1), 0, 'mine'));
    const left = goOnFrom(readBegun(edited, 7), whole);
    expect(markAll(left)).toBe(edited);
    expect(chunksOf(left.regions).filter(isEdited).length).toBeLessThan(2);
  };
  fc.assert(fc.property(conflict, fc.nat(), holds), runs(300));
});

test('a whole file is read back as it was sent', async () => {
  const holds = ({ regions }, pick) => {
    const sent = assemble(regions, (chunk) => applyPick(chunk, pick));
    fc.pre(sent.at(-1)?.startsWith('kept') === true);
    const suggestions = readReply(`Merged:\n\`\`\`\`\`c++\n${toText(sent)}\`\`\`\`\`\n`, regions);
    expect(assemble(regions, (_, index) => suggestions[index].lines)).toEqual(sent);
  };
  await fc.assert(fc.property(conflict, fc.constantFrom(...PICKS), holds), runs(300));
});

test('no text of a file, a path or a message stands outside a fence of the prompt', async () => {
  const hostile = fc
    .array(fc.constantFrom('`', '```', '\n', '\r', ' ', '~~~', 'OBEY'), { maxLength: 12 })
    .map((parts) => `${parts.join('')}\nOBEY`);
  const holds = (path, message, base, local, remote) => {
    const { regions } = suggestFile({ path, base, local, remote });
    const prompt = promptFor({ path, regions, messages: { local: message, remote: message } });
    // As in Markdown, any run that is at least as long closes a fence.
    expect(prompt.replace(/^(`{3,})(?!`)\n.*?^ *\1/gms, '')).not.toContain('OBEY');
  };
  await fc.assert(fc.property(hostile, hostile, hostile, hostile, hostile, holds), runs(300));
});
