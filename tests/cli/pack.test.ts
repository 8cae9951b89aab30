import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { readPack } from '@mergerace/server/packs/pack';
import { InputError } from '@mergerace/shared/input-error';
import { describe, expect, it } from 'vitest';
import { mergerace, ROOT } from '../support/served.ts';
import { folderWithPack, PUZZLE, workingFolder } from './starter-pack.ts';

const FILE = join('mine', 'first-puzzle.yaml');
const pack = (cwd, ...args) => mergerace(['pack', ...args], { cwd });
const holding = (puzzle) => folderWithPack({ 'first-puzzle.yaml': puzzle });
const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

describe('the built-in pack', () => {
  const count =
    readdirSync(join(ROOT, 'content/puzzles')).filter((name) => name.endsWith('.yaml')).length - 1;

  it('is proven whole', () => {
    expect(pack(workingFolder(), 'check', '--no-duels')).toMatchObject({
      status: 0,
      stdout: `${count} of ${count} puzzles proven\n`,
      stderr: '',
    });
  });

  it('is listed as JSON alone', () => {
    const puzzles = JSON.parse(pack(workingFolder(), 'list', '--json').stdout);
    expect(puzzles).toHaveLength(count);
    expect(puzzles).toContainEqual({
      id: 'month-zero',
      tier: 2,
      concepts: ['bug-fix'],
      title: 'Month zero',
      language: 'javascript',
      files: 1,
      stops: 1,
      conflicts: ['content'],
    });
    expect(puzzles).toContainEqual(
      expect.objectContaining({ id: 'java-overload-takes-the-call', language: 'java', conflicts: [] }),
    );
  });
});

describe('pack new', () => {
  it('starts a pack that is proven, with the schema that its puzzle names', () => {
    const cwd = workingFolder();
    expect(pack(cwd, 'new', 'year 9/été').stdout).toContain("mergerace pack check 'year 9/été'");
    expect(pack(cwd, 'check', 'year 9/été')).toMatchObject({ status: 0, stdout: '1 of 1 puzzles proven\n' });
    expect(pack(cwd, 'list', 'year 9/été').stdout).toBe('first-puzzle  tier 2  order-matters\n');

    const schema = JSON.parse(
      readFileSync(join(cwd, 'year 9/été', PUZZLE.match(/\$schema=(.+)/)[1]), 'utf8'),
    );
    const keys = PUZZLE.match(/^\w+(?=:)/gm);
    expect(schema.required.toSorted()).toEqual(keys.toSorted());
  });

  it.each(['python', 'typescript'])('starts a pack in %s that is proven', (language) => {
    const cwd = workingFolder();
    pack(cwd, 'new', 'mine', '--language', language);
    expect(pack(cwd, 'check', 'mine')).toMatchObject({
      status: 0,
      stdout: '1 of 1 puzzles proven\n',
      stderr: '',
    });
    expect(JSON.parse(pack(cwd, 'list', 'mine', '--json').stdout)).toMatchObject([{ language }]);
  });

  it('starts a pack in Java that has yet to be proved', () => {
    expect(pack(workingFolder(), 'new', 'mine', '--language', 'java').stdout).toContain('pack prove mine');
  });

  it.each(['mine', FILE])('writes nothing over %s', (name) => {
    const cwd = holding('my work');
    expect(pack(cwd, 'new', name)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already there'),
    });
    expect(readFileSync(join(cwd, FILE), 'utf8')).toBe('my work');
  });
});

it("the manual's puzzle is proven, and contradicted in the words that the manual shows", () => {
  const manual = readFileSync(join(ROOT, 'docs/packs.md'), 'utf8');
  const block = (language) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const check = (puzzle) => pack(folderWithPack({ 'museum-trip.yaml': puzzle }), 'check', 'mine').stdout;
  expect(check(block('yaml'))).toBe('2 of 2 puzzles proven\n');
  expect(check(block('yaml').replace('[remote]', '[local]'))).toBe(
    block('text').replaceAll('my-pack/', `mine${sep}`),
  );
});

describe('a file that cannot be read', () => {
  it.each([
    ['tier: 2', 'tier: 7', 'tier: Invalid option'],
    ['tier: 2', 'tier: "2"', 'tier: write 2 without quotes'],
    ['tier: 2', 'tier: 3', 'tier: this puzzle fits tier 2 (picks solve every chunk'],
    ['tier: 2', 'tier:\u00a02', 'not valid YAML: the line has a no-break space'],
    ['path: src/label.js', 'path:', 'path: has no value'],
    ['branch: main', 'branch: 1.10', 'local.branch: must be text'],
    ['  branch: main', '\tbranch: main', 'not valid YAML: Tabs'],
    ['message: Ignore', 'message: Fix: ignore', 'not valid YAML: put a value that holds ": " in quotes'],
    ['message: Ignore', 'message: #12 Ignore', 'YAML reads "#12 Ignore spaces around a name" as a comment'],
    ['hint:', 'hnit:', 'answers[1].hnit: is not a known key'],
    ['[both-local-first]', '[ours]', 'answers[1].accepted[1]: Invalid option'],
    ['# yaml-language-server', '```yaml\n#', 'not valid YAML: remove the ``` lines'],
  ])('gets its file, line and cause: %j as %j', (right, wrong, cause) => {
    const read = () => readPack(join(holding(PUZZLE.replace(right, wrong)), 'mine'));
    expect(read).toThrow(InputError);
    expect(read).toThrow(`${FILE}:${lineOf(PUZZLE, right)}: ${cause}`);
  });

  it('is reported with all the others', () => {
    const cwd = folderWithPack({
      'a.yaml': '# nothing yet\n',
      'b.yaml': Buffer.from(PUZZLE, 'latin1'),
      'c.yaml': PUZZLE.replace(/^title.*\n/m, ''),
      'd.yaml': `${PUZZLE}#${' '.repeat(1e6)}`,
    });
    expect(pack(cwd, 'list', 'mine', '--json')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(
        /a.yaml:1: the file is empty\n.*b.yaml:1: .*UTF-8\n.*c.yaml:1: title: is missing\n.*d.yaml:1: .*1 MB\n$/,
      ),
    });
  });

  it('may be the manifest, of a later format or not there', () => {
    const cwd = folderWithPack({ 'pack.yaml': 'name: Later\nformat: 3\n' });
    expect(pack(cwd, 'check', 'mine')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/pack.yaml:2: .*reads packs of format 1/),
    });
    expect(pack(cwd, 'check', '.')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no pack.yaml'),
    });
  });
});

describe('a declaration that the checks contradict', () => {
  it('is named by its picks, with the check that fails', () => {
    const cwd = holding(PUZZLE.replace('[both-local-first]', '[both-remote-first]'));
    const line = lineOf(PUZZLE, 'accepted:');
    const problems = [
      `${FILE}:${line}: answers[1].accepted: chunk 1 = both-local-first passes every check, but is not declared right`,
      `${FILE}:${line - 1}: answers: chunk 1 = both-remote-first is declared right, but "a name of only spaces is anonymous" fails: expected "Guest: anonymous", got "Guest: "`,
    ];
    expect(pack(cwd, 'check', 'mine')).toMatchObject({
      status: 1,
      stdout: `${problems.join('\n')}\n0 of 1 puzzles proven\n`,
    });
    const { status, stdout } = pack(cwd, 'check', 'mine', '--json');
    expect([status, JSON.parse(stdout)]).toEqual([1, [{ id: 'first-puzzle', problems }]]);
  });

  it('is named by the pick in every chunk', () => {
    const cwd = folderWithPack();
    const puzzle = readFileSync(join(ROOT, 'content/puzzles/greeting-two-changes.yaml'), 'utf8');
    writeFileSync(join(cwd, 'mine/two.yaml'), puzzle.replace(/expect: .*/, 'expect: never'));
    expect(pack(cwd, 'check', 'mine').stdout).toMatch(/chunk 1 = .+, chunk 2 = .+ is declared right, but/);
  });

  it.each([
    ['name.trim();', 'name.trimEnd();', 'local does not pass its own checks: "spaces around'],
    ['name = name.trim();', 'while (true);', 'local does not pass its own checks: Stopped'],
  ])('may be a side that fails alone: %j as %j', (right, wrong, cause) => {
    const { status, stdout } = pack(holding(PUZZLE.replace(right, wrong)), 'check', 'mine');
    expect([status, stdout]).toEqual([1, expect.stringContaining(cause)]);
  });
});

describe('a tier', () => {
  const typed = { accepted: [], solutions: ['both'], why: 'Type it.' };
  const keyed = { accepted: ['local'], why: 'Pick it.' };
  const open = { accepted: ['local', 'remote', 'both-local-first', 'both-remote-first'], why: 'Any.' };
  const withChunks = (tier, answers) => {
    const text = (word) => answers.map((_, index) => `${word} ${index}\nsame ${index}\n`).join('');
    const side = (branch) => ({ branch, message: branch, text: text(branch) });
    const checks = [{ name: 'both', for: 'merge', run: "file.text.includes('both')", expect: true }];
    const puzzle = {
      title: 'T',
      tier,
      concepts: ['c'],
      path: 'a.txt',
      base: text('base'),
      local: side('main'),
      remote: side('topic'),
      checks,
      answers,
    };
    return holding(JSON.stringify(puzzle));
  };
  const read = (tier, answers) => () => readPack(join(withChunks(tier, answers), 'mine'));

  it('takes a puzzle of one typed chunk', () => {
    expect(pack(withChunks(4, [typed]), 'check', 'mine').stdout).toBe('1 of 1 puzzles proven\n');
  });

  it.each([
    [4, [typed]],
    [4, [typed, open, open]],
    [3, [keyed, keyed, open, open]],
    [2, [keyed, open, open]],
    [1, [open]],
  ])('that fits is named by the error: %i, case %#', (tier, answers) => {
    expect(read(tier, answers)).not.toThrow();
    expect(read(tier === 3 ? 2 : 3, answers)).toThrow(`fits tier ${tier}`);
  });

  it('takes no more than four chunks', () => {
    expect(read(3, Array(5).fill(keyed))).toThrow('has 5 chunks, and no tier takes more than 4');
  });
});

describe('a warning', () => {
  const withMessage = (message) => holding(PUZZLE.replace('Ignore spaces around a name', message));
  const warningsIn = (cwd) => readPack(join(cwd, 'mine')).warnings;

  it.each([
    ['pack', 'check', 'mine', '--json'],
    ['pack', 'list', 'mine'],
    ['export', 'first-puzzle', 'out', '--pack', 'mine'],
  ])('tells of a value that a comment cuts short, and the pack still opens: %s %s', (...args) => {
    expect(mergerace(args, { cwd: withMessage('Fix #12 at last') })).toMatchObject({
      status: 0,
      stderr: `warning: ${FILE}:${lineOf(PUZZLE, 'message: Ignore')}: YAML reads "#12 at last" as a comment, which leaves "Fix". If it belongs to the value, put the whole value in quotes\n`,
    });
  });

  it('is given for any comment after free text, and for none that is clearly meant', () => {
    for (const message of ['Fix bug # 12', 'Two\n    lines #3'])
      expect(warningsIn(withMessage(message))).toHaveLength(1);
    expect(warningsIn(folderWithPack({ 'pack.yaml': 'format: 1\nname: Week #2\n' }))).toHaveLength(1);
    for (const message of ['"Fix #12" # a note', 'Port to C#', 'Fix\n  # a note', '|\n    Fix #12'])
      expect(warningsIn(withMessage(message))).toEqual([]);
    expect(warningsIn(holding(PUZZLE.replace('tier: 2', 'tier: 2 # easy')))).toEqual([]);
  });

  it('tells of checks that pass the base typed back, and the pack is still proven', () => {
    const puzzle = readFileSync(join(ROOT, 'content/puzzles/two-comments.yaml'), 'utf8');
    const weak = puzzle.replace(/ {2}- name: a comment stands.*?true\n/s, '');
    expect(pack(holding(weak), 'check', 'mine')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning: .*answers\[1\]: the base's own lines pass every check/),
    });
  });
});

describe('a pack as people save it', () => {
  const puzzlesIn = (cwd) => readPack(join(cwd, 'mine')).entries.map(({ puzzle }) => puzzle);

  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['blank lines around it and no last line end', (text) => `\n\n${text.trimEnd()}`],
  ])('is the same with %s', (_name, save) => {
    const cwd = folderWithPack({
      'first-puzzle.yaml': save(PUZZLE),
      'pack.yaml': save('format: 1\nname: My pack\n'),
      '._first-puzzle.yaml': 'what macOS leaves on a memory stick',
    });
    expect(pack(cwd, 'check', 'mine').status).toBe(0);
    expect(puzzlesIn(cwd)).toEqual(puzzlesIn(folderWithPack()));
  });

  it.each(['déjà', 'гость', '名前', 'ضيف'])('may have %s in its file name, prose and code', (word) => {
    const puzzle = PUZZLE.replace(/Guest|label|Trim before you test/g, word);
    const cwd = folderWithPack({ [`${word.normalize('NFD')}.yaml`]: puzzle });
    expect(pack(cwd, 'check', 'mine').stdout).toBe('2 of 2 puzzles proven\n');
    expect(JSON.parse(pack(cwd, 'list', 'mine', '--json').stdout)).toContainEqual(
      expect.objectContaining({ id: word, title: word }),
    );
  });
});
