import { languageOf } from '../../languages/languages.ts';
import {
  type Chunk,
  chunksOf,
  merge,
  otherSide,
  SIDES,
  type Side,
  type Versions,
} from '../../merge/merge.ts';
import { MIRRORED, PICKS } from '../../merge/resolution.ts';
import { Random } from '../../random.ts';
import type { Answer, Check, Key } from '../key.ts';
import type { Commit } from '../operation.ts';
import { type MergedFile, oneStop, type Puzzle } from '../puzzle.ts';
import type { OneFileTier } from '../tiers.ts';
import { type Clash, possibleClashes } from './clashes.ts';
import { applyEdits, type Mutation, mention } from './mutations.ts';
import { nameOf, type Snippet } from './snippet.ts';

/** What a puzzle is made of: chunks of three kinds, and changes that merge by themselves. */
type Part = 'open' | 'keyed' | 'typed' | 'one-sided';

const RECIPES: Record<OneFileTier | 'clean', Part[][]> = {
  clean: [['one-sided', 'one-sided']],
  1: [['open'], ['open', 'one-sided']],
  2: [['keyed'], ['keyed', 'one-sided'], ['keyed', 'open']],
  3: [
    ['keyed', 'keyed', 'one-sided'],
    ['keyed', 'keyed', 'one-sided'],
    ['keyed', 'keyed', 'open'],
    ['keyed', 'keyed', 'keyed'],
    ['keyed', 'keyed', 'keyed'],
    ['keyed', 'keyed', 'keyed', 'open'],
  ],
  4: [
    ['typed', 'keyed'],
    ['typed', 'keyed', 'open'],
    ['typed', 'keyed', 'keyed'],
  ],
};

const MAX_TRIES = 200;

/** A clash with its first mutation given to a side. A one-sided clash leaves out its second mutation, and so merges by itself. */
interface Placed {
  clash: Clash;
  side: Side;
  oneSided: boolean;
}

/** The same arguments always give the same puzzle. A `clean` one merges without a conflict. */
export function generate(
  snippet: Snippet,
  tier: OneFileTier,
  seed: string,
  kind: 'conflict' | 'clean' = 'conflict',
): Puzzle {
  const random = new Random(seed);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const plan = place(random.oneOf(RECIPES[kind === 'clean' ? kind : tier]), snippet, random);
    const body = plan && build(plan, snippet, random);
    if (!body) continue;
    const format = languageOf(snippet.path).checkedSince;
    const { regions, concepts, checks, answers } = body;
    return {
      id: `generated:${nameOf(snippet)}:${kind === 'clean' ? kind : tier}:${seed}`,
      title: `Changes to ${snippet.path}`,
      tier,
      source: 'generated',
      concepts,
      operation: 'merge',
      stops: oneStop(body, {
        path: snippet.path,
        regions,
        conflicts: answers.map(() => ({ kind: 'content', proposal: null })),
      }),
      key: { ...(format && { format }), checks, modules: {}, answers },
    };
  }
  throw new Error(`The snippet ${snippet.path} has too few separate places for a tier-${tier} puzzle`);
}

function suits(clash: Clash, part: Part): boolean {
  const kind = clash.solve ? 'typed' : clash.accepted.length === PICKS.length ? 'open' : 'keyed';
  return kind === (part === 'one-sided' ? 'keyed' : part);
}

function place(recipe: Part[], snippet: Snippet, random: Random): Placed[] | undefined {
  const candidates = random.shuffled(possibleClashes(snippet, random));
  const plan: Placed[] = [];
  for (const part of recipe) {
    const clash = candidates.find(
      (next) => suits(next, part) && plan.every((placed) => apart(placed.clash, next)),
    );
    if (!clash) return undefined;
    // Each side needs something to have committed.
    const side = part === 'one-sided' && plan[0]?.oneSided ? otherSide(plan[0].side) : random.oneOf(SIDES);
    plan.push({ clash, side, oneSided: part === 'one-sided' });
  }
  return plan.sort((a, b) => a.clash.at - b.clash.at);
}

function apart(a: Clash, b: Clash): boolean {
  const disturbs = (one: Mutation, other: Mutation): boolean =>
    other.edits.some(
      (edit) =>
        one.edits.some(({ at, remove }) => at <= edit.at + edit.remove && edit.at <= at + remove) ||
        (one.reservedName !== undefined && mention(one.reservedName).test(edit.insert.join('\n'))),
    );
  return [a.first, a.second].every((x) =>
    [b.first, b.second].every((y) => !disturbs(x, y) && !disturbs(y, x)),
  );
}

function mutationOf({ clash, side, oneSided }: Placed, version: keyof Versions): Mutation | undefined {
  if (version === side) return clash.first;
  return version === 'base' || oneSided ? undefined : clash.second;
}

type Body = Record<Side, Commit> &
  Pick<MergedFile, 'regions'> &
  Pick<Puzzle, 'concepts'> &
  Omit<Key, 'modules'>;

function build(plan: Placed[], snippet: Snippet, random: Random): Body | undefined {
  const mutationsOf = (side: Side): Mutation[] => plan.flatMap((placed) => mutationOf(placed, side) ?? []);
  const textOf = (version: keyof Versions) =>
    applyEdits(
      snippet.text,
      plan.flatMap((placed) => mutationOf(placed, version)?.edits ?? placed.clash.base ?? []),
    );

  const regions = merge({ base: textOf('base'), local: textOf('local'), remote: textOf('remote') });
  const chunks = chunksOf(regions);
  const contested = plan.filter(({ oneSided }) => !oneSided);
  // Mutations can collide in more places than were planned. Such a plan is given up.
  if (chunks.length !== contested.length) return undefined;

  const commits = {
    local: commit('main', mutationsOf('local')),
    remote: commit(random.oneOf(snippet.branches), mutationsOf('remote')),
  };
  const checks: Check[] = [
    ...snippet.checks.map((check) => ({ ...check, for: 'merge' as const })),
    ...SIDES.flatMap((side) =>
      mutationsOf(side).flatMap((mutation) => mutation.checks.map((check) => ({ ...check, for: side }))),
    ),
    ...contested.flatMap(({ clash }) =>
      clash.together ? [{ ...clash.together, for: 'merge' as const }] : [],
    ),
  ];
  return {
    ...commits,
    regions,
    concepts: [...new Set(contested.map(({ clash }) => clash.concept))],
    checks: [...new Map(checks.map((check) => [check.name, check])).values()],
    answers: contested.map((placed, index) => answer(placed, chunks[index] as Chunk, commits)),
  };
}

function commit(branch: string, mutations: Mutation[]): Commit {
  const message = [...new Set(mutations.map((mutation) => mutation.message))].join('; ');
  return { branch, message: message.charAt(0).toUpperCase() + message.slice(1) };
}

function answer({ clash, side }: Placed, chunk: Chunk, commits: Record<Side, Commit>): Answer {
  return {
    accepted: PICKS.filter((pick) => clash.accepted.includes(side === 'local' ? pick : MIRRORED[pick])),
    solutions: clash.solve ? [chunk[otherSide(side)].map(clash.solve)] : [],
    mistakes: [],
    why: clash.why(commits[side].branch, commits[otherSide(side)].branch),
    hint: clash.hint,
  };
}
