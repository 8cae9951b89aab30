import { hash } from '@mergerace/shared/random';

// Git's own words, which no catalog translates.

const REMOTE = '../origin.git';
export const PUSH = 'git push origin HEAD:main';
export const PULL = 'git pull --no-rebase origin main';

/** The commits are made only for a download, so until then a text stands for its commit's id. */
const idOf = (text: string): string => hash(text).toString(16).padStart(8, '0').slice(0, 7);

export function accepted(base: string, change: string): string[] {
  return [`To ${REMOTE}`, `   ${idOf(base)}..${idOf(change)}  HEAD -> main`];
}

export const REJECTED = [
  `To ${REMOTE}`,
  ' ! [rejected]        HEAD -> main (fetch first)',
  `error: failed to push some refs to '${REMOTE}'`,
  'hint: Updates were rejected because the remote contains work that you do not',
  'hint: have locally. This is usually caused by another repository pushing to',
  'hint: the same ref. If you want to integrate the remote changes, use',
  "hint: 'git pull' before pushing again.",
  "hint: See the 'Note about fast-forwards' in 'git push --help' for details.",
];

export function merged(path: string, hasConflict: boolean): string {
  return hasConflict ? `CONFLICT (content): Merge conflict in ${path}` : "Merge made by the 'ort' strategy.";
}
