import type { ClassPlan } from '../classroom/plan.ts';
import type { DuelSummary } from '../duel/room-view.ts';
import type { Block, Lesson } from '../lesson/lesson.ts';
import type { Level } from '../match/settings.ts';
import type { DealLanguage } from '../puzzle/deal-language.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Tier } from '../puzzle/tiers.ts';

export interface PackSummary {
  id: string;
  name: string;
  tiers: Tier[];
  /** Those that it has code in. */
  languages: DealLanguage[];
}

/** What the built-in pack offers in one language. */
export interface LanguageSummary {
  /** Those that can be practised. */
  concepts: string[];
  /** Whether it has generated puzzles, and so clean pull requests. */
  generated: boolean;
  /** What the course is played in: this language if it has every puzzle, and else JavaScript. */
  course: DealLanguage;
}

/** The reply to `GET /api/catalog`: what this server offers. */
export interface Catalog {
  packs: PackSummary[];
  /** Those that can be practised in JavaScript. */
  concepts: string[];
  languages: Record<DealLanguage, LanguageSummary>;
  lessons: Pick<Lesson, 'id' | 'title' | 'summary'>[];
  levels: Level[];
  /** Where the local network reaches a server that was started with `--lan`. */
  lanUrls: string[];
}

/** The reply to `GET /api/class-options`: what a class can be made of. */
export interface ClassOptions {
  /** In JavaScript. */
  plans: ClassPlan[];
  /** The same plans, for each language that has all their puzzles. */
  plansIn: Partial<Record<DealLanguage, ClassPlan[]>>;
  packs: (PackSummary & {
    classOnly: boolean;
    duels: DuelSummary[];
    puzzles: (Pick<Puzzle, 'id' | 'title' | 'tier' | 'concepts'> & { language?: string })[];
  })[];
}

/** The reply to `GET /api/lessons/:id`. */
export type LessonText = Omit<Lesson, 'puzzles' | 'body'> & { body: Block[]; puzzleCount: number };
