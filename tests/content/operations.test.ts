import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toText } from '@mergerace/shared/merge/lines';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { assemble, versionOf } from '@mergerace/shared/merge/merge';
import { languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { describeStop, OPERATIONS } from '@mergerace/shared/puzzle/operation';
import { modelResolution } from '@mergerace/shared/puzzle/solution';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { describe, expect, it } from 'vitest';
import { git, inTemporaryFolder } from '../support/git.ts';
import { oneFile } from '../support/simulation.ts';

/** Builds both sides in a real repository, and runs the command that the game shows. */
function stopAt(puzzle, folder) {
  const view = puzzleView(puzzle);
  const run = (...args) => git(folder, '-c', 'merge.conflictStyle=diff3', ...args);
  const file = join(folder, 'file');
  const write = (version) => writeFileSync(file, toText(versionOf(view.regions, version)));
  const commit = (version, message) => {
    write(version);
    run('add', 'file');
    run('commit', '-m', message);
    return run('rev-parse', '--short', 'HEAD').stdout.trim();
  };

  run('init', '-b', view.local.branch);
  const ids = { base: commit('base', 'Base') };
  if (puzzle.operation === 'stash-pop') {
    write('remote');
    run('stash');
  } else {
    run('switch', '-c', view.remote.branch);
    ids.remote = commit('remote', view.remote.message);
    run('switch', view.local.branch);
  }
  commit('local', view.local.message);
  // The learner stands on their own branch, and rebases it.
  if (puzzle.operation === 'rebase') run('switch', view.remote.branch);

  const stop = describeStop(view, ids);
  const type = (command) => run(...command.split(' ').slice(1));
  const before = readFileSync(file, 'utf8');
  expect(type(stop.command).stdout).toContain('CONFLICT');
  return { run, type, file, view, stop, before };
}

describe.each(OPERATIONS)('real git, stopped in a %s', (operation) => {
  const all = oneFile.filter(
    (puzzle) => puzzle.operation === operation && puzzleView(puzzle).kind === 'conflict',
  );
  // Merges are many and alike, so a few of each language stand for them.
  const puzzles =
    operation === 'merge'
      ? [...Map.groupBy(all, languageOfPuzzle).values()].flatMap((group) => group.slice(0, 2))
      : all;

  it.each(puzzles)('has the sides and labels of $id, and finishes as the game says', (puzzle) => {
    inTemporaryFolder((folder) => {
      const { run, type, file, view, stop } = stopAt(puzzle, folder);
      expect(readFileSync(file, 'utf8')).toBe(toText(withMarkers(view.regions, stop.labels)));
      expect(run('show', ':2:file').stdout).toBe(toText(versionOf(view.regions, 'local')));
      expect(run('show', ':3:file').stdout).toBe(toText(versionOf(view.regions, 'remote')));

      writeFileSync(
        file,
        `${toText(assemble(view.regions, (_, index) => modelResolution(puzzle, index)))}\n`,
      );
      run('add', 'file');
      expect(type(stop.finish).status).toBe(0);
      expect(run('status').stdout + run('stash', 'list').stdout).not.toMatch(
        /in progress|still merging|currently|stash@/,
      );
    });
  });

  it('backs out as the game says', () => {
    inTemporaryFolder((folder) => {
      const { type, file, stop, before } = stopAt(puzzles[0], folder);
      expect(type(stop.abort).status).toBe(0);
      expect(readFileSync(file, 'utf8')).toBe(before);
    });
  });
});
