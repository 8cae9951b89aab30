// Between a draft and the YAML of a puzzle's file.

import { Draft, type DraftAnswer, EMPTY_ANSWER } from '@mergerace/shared/authoring/draft';
import { readLiteral, writeLiteral } from '@mergerace/shared/authoring/literal';
import { checkedAs } from '@mergerace/shared/languages/languages';
import { toLines, toText } from '@mergerace/shared/merge/lines';
import type { Pick } from '@mergerace/shared/merge/resolution';
import { PACK_FORMAT, PuzzleFile } from '@mergerace/shared/puzzle/puzzle-file';
import type { Tier } from '@mergerace/shared/puzzle/tiers';
import { Document, isSeq, parse, visit } from 'yaml';

/** Undefined for a file that the form cannot show: a whole merge, an import, a puzzle with a command, a very long one. */
export function toDraft(text: string, format: number): Draft | undefined {
  const source = parse(text.replace(/\r\n?/g, '\n'));
  const file = PuzzleFile.safeParse(source).data;
  if (
    !file ||
    file.command ||
    checkedAs(file.path, format).runtime !== checkedAs(file.path, PACK_FORMAT).runtime
  )
    return undefined;
  const inPython = checkedAs(file.path, format).runtime === 'python';
  return Draft.safeParse({
    ...file,
    concepts: file.concepts.join(', '),
    base: shown(file.base),
    local: { ...file.local, text: shown(file.local.text) },
    remote: { ...file.remote, text: shown(file.remote.text) },
    modules: Object.entries(file.modules).map(([name, module]) => ({ name, text: shown(module) })),
    checks: file.checks.map((check) => ({
      ...check,
      outcome: check.throws === undefined ? 'expect' : 'throws',
      value: check.throws ?? writeLiteral(check.expect, inPython),
    })),
    answers: file.answers.map(({ why, hint = '', solutions, mistakes, proposal, replaces = '' }) => ({
      why,
      hint,
      solutions: solutions.map(shown),
      mistakes: mistakes.map((mistake) => ({ ...mistake, text: shown(mistake.text) })),
      proposal: proposal === undefined ? null : shown(proposal),
      replaces,
    })),
    kept: Object.fromEntries(Object.entries(source).filter(([key]) => !(key in Draft.shape))),
  }).data;
}

/** An editor shows no last line end, unless the last line is empty. */
function shown(text: string): string {
  return text.replace(/(?<=[^\n])\n$/, '');
}

function written(text: string): string {
  return toText(toLines(text));
}

/** `accepted` has the right picks of each chunk. */
export function toYaml(draft: Draft, accepted: readonly (readonly Pick[])[], tier: Tier): string {
  const { title, concepts, path, operation, base, local, remote, modules, checks, answers } = draft;
  const fields = {
    title: title.trim(),
    tier,
    concepts: conceptsIn(concepts),
    path: path.trim(),
    operation: operation === 'merge' ? undefined : operation,
    base: written(base),
    local: { ...local, text: written(local.text) },
    remote: { ...remote, text: written(remote.text) },
    modules: modules.length
      ? Object.fromEntries(modules.map(({ name, text }) => [name.trim(), written(text)]))
      : undefined,
    command: undefined,
    checks: checks.map(({ outcome, value, ...check }) => ({
      ...check,
      [outcome]: outcome === 'expect' ? readLiteral(value) : value,
    })),
    answers: accepted.map((picks, index) => answerEntry(answers[index] ?? EMPTY_ANSWER, picks)),
  };
  const kept = Object.entries(draft.kept).filter(([key]) => !(key in fields));
  const document = new Document({ ...fields, ...Object.fromEntries(kept) }, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value) && /^(concepts|accepted|expect)$/.test(String(key))) value.flow = true;
    },
  });
  return document.toString({ blockQuote: 'literal', flowCollectionPadding: false, lineWidth: 0 });
}

export function conceptsIn(typed: string): string[] {
  return [...new Set(typed.split(/[,，、]/).map((concept) => concept.trim()))].filter(Boolean);
}

function answerEntry(answer: DraftAnswer, accepted: readonly Pick[]): object {
  const { why, hint, solutions, mistakes, proposal, replaces } = answer;
  return {
    accepted,
    replaces: replaces.trim() ? written(replaces) : undefined,
    solutions: solutions.length ? solutions.map(written) : undefined,
    mistakes: mistakes.length
      ? mistakes.map(({ loses, text }) => ({ loses, text: written(text) }))
      : undefined,
    proposal: proposal === null ? undefined : written(proposal),
    hint: hint.trim() || undefined,
    why: why.trim(),
  };
}
