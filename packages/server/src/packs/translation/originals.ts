import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Lesson } from '@mergerace/shared/lesson/lesson';
import { ENGLISH } from '@mergerace/shared/locale';
import type { PuzzleSource } from '@mergerace/shared/puzzle/deal';
import { counterpartsOf, DEAL_LANGUAGES } from '@mergerace/shared/puzzle/deal-language';
import type { Snippet } from '@mergerace/shared/puzzle/generator/snippet';
import { PATHS } from '../../paths.ts';
import { readClassPlans } from '../class-plans.ts';
import { readDuels } from '../duels.ts';
import type { Section } from './catalog.ts';
import { textsIn } from './texts.ts';
import type { Translations } from './translator.ts';

const COMPOSED = 'composed.json';

/** The English that a catalog translates. */
export type Originals = Record<Section, string[]>;

export interface BuiltIn extends PuzzleSource {
  name: string;
  lessons: Lesson[];
}

/** What a catalog is expected to hold: every duel, and the puzzles that a lesson or a class plan names. */
export function wantedOriginals({ name, curated, snippets, lessons }: BuiltIn): Originals {
  const folder = join(PATHS.messages, ENGLISH);
  const messagesOf = (file: string): string[] =>
    Object.values(JSON.parse(readFileSync(join(folder, file), 'utf8')));
  const plans = readClassPlans();
  const named = [...lessons, ...plans.flatMap(({ rounds }) => rounds)].flatMap(({ puzzles }) => puzzles);
  const puzzles = DEAL_LANGUAGES.flatMap((language) => counterpartsOf(named, curated, language) ?? []);
  const duels = readDuels(PATHS.puzzles).map(({ duel }) => duel);
  const reasons = snippets.flatMap(({ steps }) => steps.map(({ reason }) => reason));
  const concepts = curated.flatMap(({ concepts }) => concepts.map((id) => id.replaceAll('-', ' ')));
  const files = readdirSync(folder).filter((file) => file !== COMPOSED);
  return {
    interface: [...new Set([...files.sort().flatMap(messagesOf), ...concepts])],
    composed: messagesOf(COMPOSED),
    content: [...new Set([name, ...textsIn([lessons, plans, puzzles, duels]), ...reasons])],
  };
}

/** All that a catalog can hold: also the other curated puzzles, and what puzzles are generated from. */
export function allOriginals(builtIn: BuiltIn): Originals {
  const wanted = wantedOriginals(builtIn);
  const others = textsIn([builtIn.curated, builtIn.snippets.map(clausesAndChecks)]);
  return { ...wanted, content: [...new Set([...wanted.content, ...others])] };
}

/** The English that has no translation, or an empty one. */
export function lacking(originals: string[], translations: Translations = {}): string[] {
  const written = new Map(Object.entries(translations));
  return originals.filter((english) => !written.get(english));
}

/** A snippet's prose, under the fields that a generated puzzle has it in. */
function clausesAndChecks({ checks, twins, entries, steps, fixes, removals }: Snippet): unknown[] {
  const changes = [
    ...twins.flatMap(({ messages, check }) => messages.map((message) => ({ message, check }))),
    ...entries.flatMap(({ options }) => options),
    ...steps.flatMap(({ first, second }) => [first, second]),
    ...fixes.flatMap(({ partial, full }) => [partial, full]),
    ...removals,
  ];
  return [
    { checks: [...checks, ...steps.map(({ together }) => together)] },
    ...changes.map(({ message, check }) => ({ message, checks: [check] })),
  ];
}
