import { z } from 'zod';
import type { Tier } from '../puzzle/tiers.ts';

/** The id by which a course's plans name its own pack, and the name of the pack's folder in a download. */
export const COURSE_PACK = 'course-pack';

/** The server reads a course's pack while classes are running, so it is held to less than one on disk. */
export const PACK_LIMITS = { files: 400, fileKilobytes: 200, kilobytes: 1500 };

/** The text of each file of a pack, by its path inside the pack's folder. */
export type PackFiles = Record<string, string>;

/** Whether a file is kept with a pack. Such a name is safe to unpack on any system. */
export function isPackFile(name: string): boolean {
  const parts = name.split('/');
  return (
    name.length <= 200 &&
    /\.(ya?ml|json|md|txt)$/i.test(name) &&
    parts.every((part) => /^[^.]/.test(part) && !/[\\:*?"<>|\p{Cc}]/u.test(part))
  );
}

export const Upload = z.object({
  files: z.record(z.string().refine(isPackFile, 'is no name for a file of a pack'), z.string()),
  /** Files of the course that have the same names may be replaced. */
  replace: z.boolean().default(false),
});

/** Nothing is stored unless it is `added`. Problems and warnings are lines as `pack check` prints them. */
export type UploadResult =
  | { kind: 'added'; puzzles: number; warnings: string[] }
  | { kind: 'would-replace'; names: string[] }
  | { kind: 'faulty'; problems: string[] };

export interface PackListing {
  name: string;
  puzzles: { id: string; title: string; tier: Tier; concepts: string[]; paths: string[] }[];
  duels: { id: string; title: string }[];
}
