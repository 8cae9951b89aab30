import { languageOf } from '../languages/languages.ts';
import { Random } from '../random.ts';
import { DEFAULT_LANGUAGE, type DealLanguage, languageOfPuzzle, suitsLanguage } from './deal-language.ts';
import { generate } from './generator/generate.ts';
import type { Snippet } from './generator/snippet.ts';
import { conflictsOf, isWhole, type Puzzle } from './puzzle.ts';
import { swapSides } from './swap.ts';
import { type Tier, WHOLE_TIER } from './tiers.ts';

const isBroken = (puzzle: Puzzle): boolean => conflictsOf(puzzle).some(({ kind }) => kind === 'broken');

/** What a dealer draws from. */
export interface PuzzleSource {
  curated: readonly Puzzle[];
  snippets: readonly Snippet[];
  /** The one language that it keeps to, if it does. */
  language?: DealLanguage;
}

export function inLanguage({ curated, snippets }: PuzzleSource, language: DealLanguage): PuzzleSource {
  const suited = curated.filter((puzzle) => suitsLanguage(puzzle, language));
  // Whole merges cannot be generated, so a language that has none is dealt the default language's.
  const standIns = curated.filter((puzzle) => isWhole(puzzle) && suitsLanguage(puzzle, DEFAULT_LANGUAGE));
  return {
    curated: suited.some(isWhole) || !snippets.length ? suited : [...suited, ...standIns],
    snippets: snippets.filter(({ path }) => languageOf(path).name === language),
    language,
  };
}

export interface DealOptions {
  tiers: readonly Tier[];
  length: number;
  conflictChance: number;
}

/** Draws puzzles from a source. It repeats a curated puzzle or a snippet only when it has used them all. */
export class Dealer {
  readonly #source: PuzzleSource;
  readonly #random: Random;
  readonly #used = new Set<Puzzle | Snippet>();

  constructor(source: PuzzleSource, seed: string) {
    this.#source = source;
    this.#random = new Random(seed);
  }

  conflict(tier: Tier): Puzzle {
    const { curated, snippets } = this.#source;
    const candidates = curated.filter((puzzle) => puzzle.tier === tier && !isBroken(puzzle));
    const hasFresh = candidates.some((puzzle) => !this.#used.has(puzzle));
    const takeCurated = !snippets.length || (hasFresh && this.#random.chance(0.5));
    return this.#turn(
      takeCurated || tier === WHOLE_TIER
        ? this.#draw(candidates)
        : generate(this.#draw(snippets), tier, this.#random.seed()),
    );
  }

  /** A pull request that git merges by itself. In tier 4 that need not mean that it works. */
  clean(tier: Tier): Puzzle {
    if (tier === WHOLE_TIER) return this.conflict(tier);
    const { curated, snippets } = this.#source;
    const broken = curated.filter((puzzle) => puzzle.tier === tier && isBroken(puzzle));
    if (broken.length && this.#random.chance(0.5)) return this.#turn(this.#draw(broken));
    return this.#turn(generate(this.#draw(snippets), tier, this.#random.seed(), 'clean'));
  }

  /** The pull requests of a match, in rising tiers. A remainder goes to the higher tiers. */
  match({ tiers, length, conflictChance }: DealOptions): Puzzle[] {
    const { curated, snippets, language } = this.#source;
    // With nothing to generate from, a match is no longer than its pack. Data and prose only fill up a language's.
    if (!snippets.length) {
      const isFiller = (puzzle: Puzzle): number =>
        Number(language !== undefined && !languageOfPuzzle(puzzle));
      const shuffled = this.#random.shuffled(curated.filter(({ tier }) => tiers.includes(tier)));
      return this.#arrange(
        shuffled.toSorted((a, b) => isFiller(a) - isFiller(b)),
        length,
      );
    }

    const rising = tiers.toSorted();
    return Array.from({ length }, (_, index) => {
      const tier = rising[Math.ceil(((index + 1) * rising.length) / length) - 1] as Tier;
      return this.#random.chance(conflictChance) ? this.conflict(tier) : this.clean(tier);
    });
  }

  /** Curated puzzles that teach these concepts, taken in turn, easiest first. */
  practice(concepts: readonly string[], length: number): Puzzle[] {
    const shuffled = this.#random.shuffled(this.#source.curated);
    const piles = concepts.map((concept) => {
      const pile = shuffled.filter((puzzle) => puzzle.concepts.includes(concept));
      // Whole merges come only with a concept of their own.
      return pile.every(isWhole) ? pile : pile.filter((puzzle) => !isWhole(puzzle));
    });
    const inTurn = shuffled.flatMap((_, depth) => piles.flatMap((pile) => pile.slice(depth, depth + 1)));
    return this.#arrange([...new Set(inTurn)], length);
  }

  #arrange(puzzles: Puzzle[], length: number): Puzzle[] {
    return puzzles
      .slice(0, length)
      .sort((a, b) => a.tier - b.tier)
      .map((puzzle) => this.#turn(puzzle));
  }

  #draw<T extends Puzzle | Snippet>(items: readonly T[]): T {
    if (items.every((item) => this.#used.has(item))) for (const item of items) this.#used.delete(item);
    const item = this.#random.oneOf(items.filter((candidate) => !this.#used.has(candidate)));
    this.#used.add(item);
    return item;
  }

  /** Only a merge reads the same from both branches. In a rebase, say, the sides have roles. */
  #turn(puzzle: Puzzle): Puzzle {
    return puzzle.operation === 'merge' && this.#random.chance(0.5) ? swapSides(puzzle) : puzzle;
  }
}
