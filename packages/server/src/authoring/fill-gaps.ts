import { type Draft, EMPTY_ANSWER, type Place, type Problem } from '@mergerace/shared/authoring/draft';
import { readLiteral } from '@mergerace/shared/authoring/literal';
import { conceptsIn } from './draft-file.ts';

/** No check is expected to give this, so the verdict on a check that has no value yet shows what it does give. */
const STAND_IN = '…';

/**
 * A draft with something in each field that a puzzle needs, and one answer for each chunk, so that its checks can be
 * run before it is finished. Each field that had to be filled is a gap.
 */
export function fillGaps(draft: Draft, chunks: number): { draft: Draft; gaps: Problem[] } {
  const gaps: Problem[] = [];
  const needed = (text: string, at: Place, standIn = STAND_IN): string => {
    if (text.trim()) return text;
    gaps.push({ at, code: 'missing' });
    return standIn;
  };
  const literal = (text: string, at: Place): string => {
    if (readLiteral(text) !== undefined) return text;
    gaps.push({ at, code: text.trim() ? 'bad-value' : 'missing' });
    return `"${STAND_IN}"`;
  };
  const side = (name: 'local' | 'remote'): Draft['local'] => ({
    branch: needed(draft[name].branch, [name, 'branch']),
    message: needed(draft[name].message, [name, 'message']),
    text: draft[name].text,
  });

  const filled: Draft = {
    ...draft,
    title: needed(draft.title, ['title']),
    concepts: needed(conceptsIn(draft.concepts).join(), ['concepts']),
    path: needed(draft.path, ['path']),
    local: side('local'),
    remote: side('remote'),
    modules: draft.modules.map(({ name, text }, index) => ({
      name: needed(name, ['modules', index, 'name']),
      text,
    })),
    checks: draft.checks.map((check, index) => ({
      ...check,
      name: needed(check.name, ['checks', index, 'name'], `#${index + 1}`),
      run: needed(check.run, ['checks', index, 'run'], '0'),
      value: (check.outcome === 'expect' ? literal : needed)(check.value, ['checks', index, 'value']),
    })),
    answers: Array.from({ length: chunks || 1 }, (_, index) => {
      const answer = draft.answers[index] ?? EMPTY_ANSWER;
      return {
        ...answer,
        why: needed(answer.why, ['answers', index, 'why']),
        replaces: chunks ? '' : answer.replaces.trim(),
      };
    }),
  };
  return { draft: filled, gaps };
}
