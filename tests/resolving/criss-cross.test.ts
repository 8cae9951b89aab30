import { suggestWithMarkedBase } from '@mergerace/git/resolve/criss-cross';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { describe, expect, test } from 'vitest';
import { mapVersions, Sandbox } from './sandbox.ts';

const imports = (names) => `${names.replace(/(\w+) ?/g, 'import $1\n')}\n\nrun()\n`;
/** `base`, `local` and `remote` are the first commits. Each branch then merges the other, with its own result. */
const FILES = {
  'reordered.py': mapVersions(
    { base: 'os', local: 'os re', remote: 'os sys', main: 'os re sys', topic: 'os sys re' },
    imports,
  ),
  'dropped.py': mapVersions(
    { base: 'os', local: 'os re', remote: 'os sys', main: 'os re sys', topic: 'os sys' },
    imports,
  ),
  // The ancestors merge cleanly here, and main then undoes the change of one.
  undone: {
    base: 'a\n1\n2\n3\nz\n',
    local: 'a\nbad\n1\n2\n3\nz\n',
    remote: 'a\n1\n2\n3\nZ\n',
    main: 'a\n1\n2\n3\nZ\n',
    topic: 'a\nbad\n1\n2\n3\nZ\nmore\n',
  },
};

function crissCross() {
  const box = new Sandbox().diverge(FILES);
  for (const [branch, other] of [
    ['topic', 'main'],
    ['main', 'topic^'],
  ]) {
    box.git('switch', branch);
    box.git('merge', '-s', 'ours', '--no-commit', other);
    box.write(mapVersions(FILES, (file) => file[branch]));
    box.commit(`Merge into ${branch}`);
  }
  return box;
}

describe('in a criss-cross merge', () => {
  test.each([
    ['no driver', () => {}],
    ['the installed driver', (box) => box.run(['driver', 'install'])],
    ['a driver set up by hand', (box) => box.setUpDriverByHand()],
  ])(
    'with %s, what the sides resolved differently is left to a choice, and no import is lost',
    (_, setUp) => {
      const box = crissCross();
      setUp(box);
      box.git('merge', 'topic');
      expect(box.git('show', ':1:reordered.py')).toContain('Temporary merge branch');
      expect(box.read('undone')).toBe('a\n1\n2\n3\nZ\nmore\n');

      const { files } = box.resolve();
      expect(box.unmerged()).toEqual(['dropped.py', 'reordered.py']);
      for (const path of box.unmerged()) {
        expect(files[path]).toMatchObject({
          status: 'needs-choice',
          confidence: 0,
          reasoning: expect.stringContaining('common ancestors conflict'),
        });
        expect(files[path].content.split('\n').sort()).toEqual(FILES[path].main.split('\n').sort());
      }
      expect(box.resolve(box.agent('--do', 'local')).status).toBe(0);
      expect(box.calls()[0].prompt).toContain('earlier branches disagreed');
      expect(box.read('reordered.py')).toBe(FILES['reordered.py'].main);
    },
  );
});

describe('a base with markers', () => {
  const marked = (size, first, second) =>
    `${'<'.repeat(size)} Temporary merge branch 1\n${first}${'='.repeat(size)}\n${second}${'>'.repeat(size)} Temporary merge branch 2\n`;
  const inner = marked(9, 'a\nb\nc\n', marked(11, 'd\n', 'e\nf\ng\n'));

  test.each(['\n', '\r\n'])(
    'has each conflict, however nested, in one chunk, and the rest as usual (%j)',
    (end) => {
      const texts = {
        base: `${inner}1\n2\nx = 1\n`,
        local: 'a\nb\nc\n1\n2\nx  =  1\n',
        remote: 'e\nf\ng\n1\n2\nx = 2\n',
      };
      const { regions, suggestions } = suggestWithMarkedBase({
        path: 'a',
        ...mapVersions(texts, (text) => text.replaceAll('\n', end)),
      });
      expect(chunksOf(regions)[0]).toMatchObject({
        base: inner.trimEnd().split('\n'),
        local: ['a', 'b', 'c'],
        remote: ['e', 'f', 'g'],
      });
      expect(suggestions.map(({ confidence }) => confidence > 0)).toEqual([false, true]);
    },
  );

  test('merges cleanly if the sides agree, or if the markers are text that they keep', () => {
    const chunks = (local, remote) =>
      suggestWithMarkedBase({ path: 'a', base: inner, local, remote }).suggestions;
    expect(chunks('a\nd\n', 'a\nd\n')).toEqual([]);
    expect(chunks(inner.replace('\na\n', '\nA\n'), inner.replace('\ng\n', '\nG\n'))).toEqual([]);
  });
});
