import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CheckQueue } from '@mergerace/server/authoring/check-queue';
import { toDraft, toYaml } from '@mergerace/server/authoring/draft-file';
import { PackEditor } from '@mergerace/server/authoring/pack-editor';
import { folderOf } from '@mergerace/server/authoring/read-files';
import { createCourse } from '@mergerace/server/courses/courses';
import { Grader } from '@mergerace/server/grading/grader';
import { readPack, readPuzzle } from '@mergerace/server/packs/pack';
import { PATHS } from '@mergerace/server/paths';
import { openDatabase } from '@mergerace/server/store/database';
import { PACK_LIMITS, Upload } from '@mergerace/shared/authoring/pack';
import { afterAll, describe, expect, it } from 'vitest';
import { answer, check, notice, trip } from './drafts.ts';

const db = await openDatabase({});
const grader = new Grader();
const queue = new CheckQueue(grader);
afterAll(() => Promise.all([grader.close(), db.destroy()]));

const newCourse = async () => (await createCourse(db, { title: 'Tools', timeZone: 'UTC' }, 0)).id;
const editorOf = (course) => new PackEditor(db, queue, course);
const newEditor = async () => editorOf(await newCourse());
const passing = ({ picks }) =>
  picks.map((verdicts) => Object.keys(verdicts).filter((pick) => verdicts[pick].passed));
const placed = (problems) => problems.map(({ at, code }) => `${at.join('.')}: ${code}`);
const builtIn = (name) => readFileSync(join(PATHS.puzzles, name), 'utf8');
const manifest = (format) => `format: ${format}\nname: Ours\n`;
const TRIP = toYaml(trip(), [['remote']], 2);

describe('trying a draft', () => {
  const tried = async (draft) => (await newEditor()).try(draft);

  it('finds the picks that pass, and the tier', async () => {
    const findings = await tried(trip());
    expect(findings).toMatchObject({ problems: [], warnings: [], tier: 2 });
    expect(passing(findings)).toEqual([['remote']]);
    expect(findings.picks[0].local.checks[1].failure.actual).toBe('["front gate"]');
  });

  it('judges each chunk with the others resolved rightly', async () => {
    const checks = [check('local', String.raw`file.text.match(/\d:\d+/g)`, '["8:30"]'), trip().checks[1]];
    const findings = await tried(
      notice('9:00\n-\nfront gate', '8:30\n-\nback gate', '9:15\n-\nside gate', {
        checks,
        answers: [answer(), answer()],
      }),
    );
    expect(findings).toMatchObject({ problems: [], tier: 3 });
    expect(passing(findings)).toEqual([['local'], ['remote']]);
  });

  const typed = (...solutions) =>
    notice('9:00, front gate', '8:30, front gate', '9:00, side gate', {
      checks: [...trip().checks, check('merge', "file.text.includes('9:00')", 'false')],
      answers: [answer({ solutions })],
    });
  const dependent = notice('a\n-\nb', 'a1\n-\nb1', 'a2\n-\nb2', {
    checks: [check('merge', String.raw`/^a(\d)\n-\nb\1\n$/.test(file.text)`, 'true')],
    answers: [answer(), answer()],
  });
  const lines = (mark) => [1, 2, 3, 4, 5].map((number) => `${number}${mark}`).join('\n-\n');

  it('takes a typed resolution where no pick passes', async () => {
    expect(await tried(typed('8:30, side gate'))).toMatchObject({ problems: [], tier: 4 });
  });

  const [timeless, pointed] = [
    check('local', "file.text.includes('9:00')", 'false'),
    check('remote', "file.text.includes('see')", 'true'),
  ];
  const once = check('merge', "file.text.split('end').length", '2');
  const broken = (checks, solutions = ['see 8:30']) =>
    notice('9:00\n-\nend', '8:30\n-\nend', '9:00\n-\nend\nsee 9:00', {
      checks,
      answers: [answer({ replaces: 'see 9:00', solutions })],
    });

  it('takes a clean merge that is broken', async () => {
    expect(await tried(broken([timeless, pointed]))).toMatchObject({ problems: [], tier: 4 });
  });

  it.each([
    [['answers: nothing-passes'], typed()],
    [['answers.0.solutions.0: wrong-solution'], typed('8:30, front gate')],
    [['answers: chunks-depend'], dependent],
    [['conflict: no-conflict'], notice('a\n-\nb', 'a1\n-\nb', 'a\n-\nb2')],
    [
      ['conflict: too-many-chunks'],
      notice(lines(''), lines('a'), lines('b'), { answers: Array(5).fill(answer()) }),
    ],
    [['answers: side-suffices'], broken([timeless])],
    [['answers.0: no-solution'], broken([timeless, pointed], [])],
    [
      ['answers.0: not-broken'],
      broken([check('local', "file.text.startsWith('8:30')", 'true'), pointed, once]),
    ],
    [['checks: no-checks'], trip({ checks: [] })],
    [['checks.0.value: bad-value'], trip({ checks: [check('local', 'file.text', 'no quotes')] })],
    [['title: missing', 'answers.0.why: missing'], trip({ title: ' ', answers: [] })],
    [['title: other'], trip({ title: 'x'.repeat(201) })],
    [['local.text: side-fails'], trip({ checks: [check('local', "file.text.includes('side')", 'true')] })],
    [
      ['answers.0.mistakes.0: uncaught-mistake'],
      trip({ answers: [answer({ mistakes: [{ loses: 'local', text: '8:30' }] })] }),
    ],
  ])('points at %j', async (expected, draft) => {
    const editor = await newEditor();
    expect(placed((await editor.save({ draft })).problems)).toEqual(expected);
    expect(await editor.files()).toEqual({});
  });

  it('shows what a check with no value gives', async () => {
    const { versions } = await tried(trip({ checks: [check('local', 'file.text.length', '')] }));
    expect(versions.local.checks[0].failure.actual).toBe('17');
  });

  it('warns of checks that the base passes', async () => {
    const { warnings } = await tried(
      trip({ checks: [check('local', "file.text.includes('gate')", 'true')] }),
    );
    expect(placed(warnings)).toEqual(['answers.0: weak-checks']);
  });

  it('cannot be given a command', async () => {
    const editor = await newEditor();
    await editor.save({ draft: trip({ kept: { command: { run: 'true', files: { a: '{{run}}' } } } }) });
    expect((await editor.files())['the-museum-trip.yaml']).toBe(TRIP);
  });
});

it('loses nothing of any built-in puzzle that the form opens', () => {
  const opened = readPack(PATHS.puzzles).entries.flatMap(({ puzzle }) => {
    const draft = toDraft(builtIn(`${puzzle.id}.yaml`), 2);
    return draft ? { puzzle, draft } : [];
  });
  expect(opened.length).toBeGreaterThan(100);
  for (const { puzzle, draft } of opened) {
    const name = `${puzzle.id}.yaml`;
    const text = toYaml(
      draft,
      puzzle.key.answers.map(({ accepted }) => accepted),
      puzzle.tier,
    );
    expect(readPuzzle(folderOf({ [name]: text }), name, 2).puzzle, name).toEqual(puzzle);
  }
});

describe('saving', () => {
  it('names a puzzle by its title, and stores a repeated request once', async () => {
    const editor = await newEditor();
    const drafts = [
      trip(),
      trip(),
      trip({ concepts: 'other' }),
      trip({ title: 'Pack' }),
      trip({ title: '../博物馆' }),
    ];
    for (const draft of drafts) await editor.save({ draft });
    const ids = (await editor.list()).puzzles.map(({ id }) => id);
    expect(ids.sort()).toEqual(['pack-2', 'the-museum-trip', 'the-museum-trip-2', '博物馆']);
  });

  it("does not write over a co-teacher's change, or bring back what they deleted", async () => {
    const editor = await newEditor();
    const { id } = await editor.save({ draft: trip() });
    const { draft, version } = await editor.open(id);
    const retitle = (title) => editor.save({ draft: { ...draft, title }, version }, id);
    await retitle('First');
    expect(await retitle('First')).toMatchObject({ id });
    await expect(retitle('Second')).rejects.toThrow('puzzle-changed');
    expect((await editor.open(id)).draft.title).toBe('First');
    await editor.remove(id);
    await expect(retitle('First')).rejects.toThrow('puzzle-changed');
  });
});

describe('uploading', () => {
  const [proof] = readdirSync(join(PATHS.puzzles, 'proofs'));
  const java = proof.replace('.json', '.yaml');

  it('gives back every file as it came', async () => {
    const files = {
      'pack.yaml': `# A comment\n${manifest(2)}`,
      'trip.yml': `\uFEFF${TRIP.replaceAll('\n', '\r\n')}`,
      [java]: builtIn(java),
      [`proofs/${proof}`]: builtIn(`proofs/${proof}`),
      'whole.yaml': builtIn('whole-greeting-rebase.yaml'),
      'duels/pizza-order.yaml': builtIn('duels/pizza-order.yaml'),
      'translations/es.yaml': 'The museum trip: La visita al museo\n',
    };
    const editor = await newEditor();
    expect(await editor.upload(files, false)).toEqual({ kind: 'added', puzzles: 3, warnings: [] });
    expect((await editor.open('trip')).draft).toMatchObject({
      title: 'The museum trip',
      base: '9:00, front gate',
    });
    for (const id of ['whole', java.replace('.yaml', '')])
      await expect(editor.open(id)).rejects.toThrow('not-editable');
    await editor.save({ draft: trip() });
    expect(await editor.files()).toEqual({ ...files, 'the-museum-trip.yaml': TRIP });

    expect((await editor.list()).duels).toMatchObject([{ id: 'pizza-order' }]);
    await editor.removeDuel('pizza-order');
    for (const id of ['pack', 'es', 'whole', 'trip', java.replace('.yaml', '')]) await editor.remove(id);
    expect(Object.keys(await editor.files())).toEqual([
      'pack.yaml',
      'translations/es.yaml',
      'the-museum-trip.yaml',
    ]);
  });

  it.each([
    [
      { 'a.yaml': TRIP.replace('[remote]', '[local]') },
      /^a\.yaml:\d+: answers: chunk 1 = local is declared right/,
    ],
    [{ 'a.yaml': 'title: [' }, /^a\.yaml:1: not valid YAML/],
    [{ 'Good.yml': TRIP }, /has the same id/],
    [{ 'pack.yaml': manifest(3) }, /^pack\.yaml:1: format/],
    [{ 'duels/a.yaml': 'title: A' }, /^duels\/a\.yaml:1: /],
    [{ 'translations/es.yaml': '[]' }, /^translations\/es\.yaml:1: /],
    [{ [java]: builtIn(java) }, /has no proof yet\. Run: mergerace pack prove/],
  ])('adds nothing of a faulty pack, case %#', async (files, cause) => {
    const editor = await newEditor();
    const { problems } = await editor.upload({ 'good.yaml': TRIP, ...files }, false);
    expect(problems[0]).toMatch(cause);
    expect(await editor.files()).toEqual({});
  });

  it('asks before it replaces a file', async () => {
    const editor = await newEditor();
    const changed = { 'a.yaml': TRIP.replace('museum', 'zoo') };
    await editor.upload({ 'a.yaml': TRIP }, false);
    expect(await editor.upload({ 'a.yaml': TRIP }, false)).toMatchObject({ kind: 'added' });
    expect(await editor.upload(changed, false)).toEqual({ kind: 'would-replace', names: ['a.yaml'] });
    await editor.upload(changed, true);
    expect((await editor.list()).puzzles).toMatchObject([{ title: 'The zoo trip' }]);
  });

  it('moves a pack of format 1 on to format 2, unless a puzzle would be judged differently', async () => {
    const editor = await newEditor();
    const old = { 'pack.yaml': manifest(1), 'a.yaml': TRIP, 'b.yaml': TRIP.replace('trip.md', 'trip.py') };
    expect(await editor.upload(old, false)).toMatchObject({ kind: 'added' });
    const { problems } = await editor.save({ draft: trip() });
    expect(problems[0].values.message).toMatch(/^b\.yaml:1: this puzzle is of format 1/);
    await editor.remove('b');
    await editor.save({ draft: trip() });
    expect((await editor.files())['pack.yaml']).toBe(manifest(2));
  });

  it('limits the size of a file and of the whole pack', async () => {
    const editor = await newEditor();
    const full = 'x'.repeat(PACK_LIMITS.fileKilobytes * 1000);
    const notes = (from) => Object.fromEntries([0, 1, 2, 3].map((at) => [`${from + at}.md`, full]));
    await expect(editor.upload({ 'a.md': `${full}x` }, false)).rejects.toThrow('pack-file-too-large');
    await editor.upload(notes(0), false);
    await expect(editor.upload(notes(6), false)).rejects.toThrow('pack-too-large');
  });

  it.each(['../a.yaml', '/a.yaml', 'a//b.yaml', 'a\\b.yaml', 'C:a.yaml', '.git/a.yaml', 'run.sh'])(
    'takes no file named %s',
    (name) => {
      expect(Upload.safeParse({ files: { [name]: '' } }).success).toBe(false);
    },
  );
});
