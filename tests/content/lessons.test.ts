import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLibrary, sourceOf } from '@mergerace/server/packs/library';
import { bodyIn } from '@mergerace/shared/lesson/lesson';
import { lockFileOf } from '@mergerace/shared/merge/lock-files';
import { counterpartsOf } from '@mergerace/shared/puzzle/deal-language';
import { isOpen } from '@mergerace/shared/puzzle/key';
import { fitForPractice } from '@mergerace/shared/puzzle/practice';
import { treeOf } from '@mergerace/shared/puzzle/whole/trees';
import { describe, expect, it } from 'vitest';
import { git, inTemporaryFolder } from '../support/git.ts';

const { lessons, packs } = readLibrary();
const { curated } = sourceOf(packs[0]);
const LANGUAGES = ['javascript', 'python'];

/** What stands in the base where an example does not show it. */
const HIDDEN_BASES = {
  markers: 'Open every day.\n',
  both: '',
  context: '  return 3.14 * r * r\n',
  rebase: 'the old line\n',
  'pick-and-stash': 'the old line\n',
};
const OPERATIONS = { rebase: 'rebase', 'pick-and-stash': 'stash' };
const CHUNK = /^(.*)<{7} .*?\n(.*?)(?:\|{7} .*?\n(.*))?={7}\n(.*)>{7} (.*?)\n(.*)$/s;

/** Makes the three versions meet in a real repository. */
function combine(
  folder,
  { base, local, remote },
  { operation = 'merge', branch = 'topic', style = 'merge' } = {},
) {
  const run = (...args) => git(folder, '-c', `merge.conflictStyle=${style}`, ...args);
  const file = join(folder, 'file');
  const commit = (text, message) => {
    writeFileSync(file, text);
    run('add', 'file');
    run('commit', '--message', message);
  };
  run('init', '--initial-branch=main');
  commit(base, 'Base');
  if (operation === 'stash') {
    writeFileSync(file, remote);
    run('stash');
  } else {
    run('switch', '--create', branch);
    commit(remote, "Your commit's subject");
    run('switch', 'main');
  }
  commit(local, 'Local');
  const { status } = run(
    ...{ merge: ['merge', branch], rebase: ['rebase', 'main', branch], stash: ['stash', 'pop'] }[operation],
  );
  return { run, file, status, text: readFileSync(file, 'utf8') };
}

/** Stops a real repository at a whole merge whose files are all in one folder. */
function mergeWhole(folder, id, language) {
  const [{ stops }] = counterpartsOf([id], packs[0].curated, language);
  const run = (...args) => git(folder, ...args);
  const commit = (version) => {
    run('rm', '-r', '--ignore-unmatch', '.');
    for (const [path, { content }] of treeOf(stops[0], version)) writeFileSync(join(folder, path), content);
    run('add', '.');
    run('commit', '--message', version);
  };
  run('init', '--initial-branch=main');
  commit('base');
  run('switch', '--create', 'topic');
  commit('remote');
  run('switch', 'main');
  commit('local');
  run('merge', 'topic');
  return run;
}

describe.each(LANGUAGES)('the examples of the course in %s', (language) => {
  const examples = lessons.flatMap((lesson) =>
    bodyIn(lesson, language).flatMap(({ code }) => (code ? { id: lesson.id, code } : [])),
  );
  const exampleOf = (id) => examples.find((example) => example.id === id).code;
  const withMarkers = examples.filter(({ code }) => CHUNK.test(code));

  it.each(withMarkers)('git prints that of "$id"', ({ id, code }) => {
    const [, above, local, shownBase, remote, label, below] = CHUNK.exec(code);
    // In this lesson the remote side also renamed a parameter above the chunk.
    const before = id === 'context' ? above.replace('radius', 'r') : above;
    const versions = {
      base: before + (shownBase ?? HIDDEN_BASES[id]) + below,
      local: before + local + below,
      remote: above + remote + below,
    };
    const operation = OPERATIONS[id];
    const options = { operation, branch: operation ? 'topic' : label, style: shownBase ? 'diff3' : 'merge' };
    const withoutIds = (text) => text.replace(/ [\da-f]{7}\b/g, ' ID');
    inTemporaryFolder((folder) =>
      expect(withoutIds(combine(folder, versions, options).text)).toBe(withoutIds(code)),
    );
  });

  it('git merges that of "clean-but-broken" without a conflict', () => {
    const code = exampleOf('clean-but-broken');
    const [unit, use] = code.split('\n\n');
    const old = unit.split('\n')[1].replace(/30(;?).*/, '30000$1');
    const versions = { base: `${old}\n\n`, local: `${unit}\n\n`, remote: `${old}\n\n${use}` };
    inTemporaryFolder((folder) => expect(combine(folder, versions)).toMatchObject({ status: 0, text: code }));
  });

  it('the commands of "finishing" find a marker, and then finish a merge', () => {
    inTemporaryFolder((folder) => {
      const { run, file } = combine(folder, { base: 'a\n', local: 'b\n', remote: 'c\n' });
      expect(run('diff', '--check').stdout).toContain('leftover conflict marker');
      writeFileSync(file, 'bc\n');
      for (const [, command] of exampleOf('finishing').matchAll(/^git ([^#\n]+)/gm))
        expect(
          run(
            ...command
              .replace(/\w+\/cart\.\w+/, 'file')
              .trim()
              .split(' '),
          ).status,
          command,
        ).toBe(0);
      expect(run('rev-list', '--merges', '--count', 'HEAD').stdout).toBe('1\n');
    });
  });

  it.each([
    ['several-files', 'whole-new-caller'],
    ['deleted-and-renamed', 'whole-still-needed'],
  ])('git status prints that of "%s" at its first puzzle', (id, puzzle) => {
    const lines = exampleOf(id).trimEnd().split('\n');
    inTemporaryFolder((folder) => {
      const run = mergeWhole(folder, puzzle, language);
      expect(run('status', '--short').stdout.split('\n')).toEqual(expect.arrayContaining(lines));
    });
  });

  it('the commands of "lock-files" are the game\'s, and leave no file unmerged', () => {
    const [, take, generate, add] = exampleOf('lock-files').split('\n');
    expect(generate).toBe(lockFileOf(take.split(' ').at(-1)).command);
    inTemporaryFolder((folder) => {
      const run = mergeWhole(folder, 'whole-two-new-packages', language);
      expect(run('ls-files', '--unmerged').stdout).not.toBe('');
      for (const command of [take, add]) expect(run(...command.split(' ').slice(1)).status, command).toBe(0);
      expect(run('ls-files', '--unmerged').stdout).toBe('');
    });
  });

  it('has no other', () => {
    const others = examples.filter((example) => !withMarkers.includes(example));
    expect(others.map(({ id }) => id)).toEqual([
      'clean-but-broken',
      'finishing',
      'several-files',
      'deleted-and-renamed',
      'lock-files',
    ]);
  });
});

it('the course in Python shows no JavaScript', () => {
  const blocks = lessons.flatMap((lesson) => bodyIn(lesson, 'python'));
  expect(JSON.stringify(blocks)).not.toMatch(/\);|\/\/|\bconst |\.js\b|JavaScript/);
});

it.each(LANGUAGES)('every question of the course in %s has exactly one right option', (language) => {
  const questions = lessons.flatMap((lesson) => bodyIn(lesson, language).filter((block) => block.options));
  expect(new Set(questions.map(({ options }) => options.filter(({ right }) => right).length))).toEqual(
    new Set([1]),
  );
});

describe('practice', () => {
  const puzzlesUpTo = (count) =>
    lessons
      .slice(0, count)
      .flatMap(({ puzzles }) => puzzles.map((id) => curated.find((puzzle) => puzzle.id === id)));

  it.each(lessons.map((_, index) => index + 1))(
    'after lesson %i has, for each concept met, only puzzles that can be failed and ask for nothing untaught',
    (count) => {
      const learned = puzzlesUpTo(count);
      const operations = learned.map(({ operation }) => operation);
      const hasTyped = learned.some(({ tier }) => tier === 4);
      for (const concept of new Set(learned.flatMap(({ concepts }) => concepts))) {
        const offered = fitForPractice(curated, [concept], learned);
        const unfit = offered.filter(
          ({ operation, tier, key }) =>
            !operations.includes(operation) || (tier === 4 && !hasTyped) || key.answers.every(isOpen),
        );
        expect(offered.length, concept).toBeGreaterThan(1);
        expect(
          unfit.map(({ id }) => id),
          concept,
        ).toEqual([]);
      }
    },
  );

  it('offers the nearest puzzles for a concept that only later lessons teach', () => {
    const offered = fitForPractice(curated, ['cherry-pick'], puzzlesUpTo(3));
    expect(offered.map(({ id }) => id)).toEqual(['cherry-pick-stowaway', 'hotfix-to-release']);
  });
});
