import type { Labels } from '../merge/markers.ts';
import type { Side } from '../merge/merge.ts';
import { hash } from '../random.ts';

export const OPERATIONS = ['merge', 'rebase', 'cherry-pick', 'stash-pop'] as const;
export type Operation = (typeof OPERATIONS)[number];

export interface Commit {
  branch: string;
  message: string;
}

type Story = Record<Side, Commit> & { operation: Operation };

/** Abbreviated ids of the merge base and of the commit that is being applied. */
export interface CommitIds {
  base: string;
  remote: string;
}

/** What git says and does when an operation stops at a conflict. */
export interface StopDescription {
  command: string;
  labels: Labels;
  /** Whose work each side is. */
  roles: Record<Side, string>;
  /** What to run after `git add`. */
  finish: string;
  abort: string;
}

/** A puzzle has no real commits, so it shows ids made from its own text. */
function standInIds({ local, remote }: Story): CommitIds {
  const id = (text: string): string => hash(text).toString(16).padStart(8, '0').slice(0, 7);
  return { base: id(local.message + remote.message), remote: id(remote.message) };
}

export function describeStop(story: Story, ids: CommitIds = standInIds(story)): StopDescription {
  const commit = `${ids.remote} (${story.remote.message})`;
  const replayLabels = { local: 'HEAD', base: `parent of ${commit}`, remote: commit };
  switch (story.operation) {
    case 'merge':
      return {
        command: `git merge ${story.remote.branch}`,
        labels: { local: 'HEAD', base: ids.base, remote: story.remote.branch },
        roles: { local: 'ours', remote: 'theirs' },
        finish: 'git merge --continue',
        abort: 'git merge --abort',
      };
    case 'rebase':
      return {
        command: `git rebase ${story.local.branch}`,
        labels: replayLabels,
        roles: { local: 'ours: upstream', remote: 'theirs: your commit' },
        finish: 'git rebase --continue',
        abort: 'git rebase --abort',
      };
    case 'cherry-pick':
      return {
        command: `git cherry-pick ${ids.remote}`,
        labels: replayLabels,
        roles: { local: 'ours', remote: 'theirs: picked commit' },
        finish: 'git cherry-pick --continue',
        abort: 'git cherry-pick --abort',
      };
    case 'stash-pop':
      return {
        command: 'git stash pop',
        labels: { local: 'Updated upstream', base: 'Stash base', remote: 'Stashed changes' },
        roles: { local: 'ours: updated upstream', remote: 'theirs: stashed changes' },
        finish: 'git stash drop',
        abort: 'git reset --merge',
      };
  }
}
