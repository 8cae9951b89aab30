import type { Lesson } from '../lesson/lesson.ts';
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
}

/** The reply to `GET /api/lessons/:id`. */
export type LessonText = Omit<Lesson, 'puzzles'> & { puzzleCount: number };
