import type { ClassPlan } from '../classroom/plan.ts';
import type { Lesson } from '../lesson/lesson.ts';
import type { Level } from '../match/settings.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Tier } from '../puzzle/tiers.ts';

export interface PackSummary {
  id: string;
  name: string;
  tiers: Tier[];
}

/** The reply to `GET /api/catalog`: what this server offers. */
export interface Catalog {
  packs: PackSummary[];
  /** Those that can be practised. */
  concepts: string[];
  lessons: Pick<Lesson, 'id' | 'title' | 'summary'>[];
  levels: Level[];
  /** Where the local network reaches a server that was started with `--lan`. */
  lanUrls: string[];
}

/** The reply to `GET /api/class-options`: what a class can be made of. */
export interface ClassOptions {
  plans: ClassPlan[];
  packs: (PackSummary & {
    classOnly: boolean;
    puzzles: Pick<Puzzle, 'id' | 'title' | 'tier' | 'concepts'>[];
  })[];
}

/** The reply to `GET /api/lessons/:id`. */
export type LessonText = Omit<Lesson, 'puzzles'> & { puzzleCount: number };
