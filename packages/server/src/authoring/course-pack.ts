import { COURSE_PACK } from '@mergerace/shared/authoring/pack';
import type { Library, OfferedPack } from '../packs/library.ts';
import type { Database } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { inThread } from './in-thread.ts';
import { loadPack, revisionOf } from './stored-pack.ts';

const MAX_KEPT = 20;

/** The packs that were read last, by revision. */
const kept = new Map<string, Promise<OfferedPack>>();

/** A course's own pack as it stands now, whichever process changed it. Nothing if it has no puzzle and no duel. */
export async function coursePack(db: Database, course: string): Promise<OfferedPack | undefined> {
  const pack = await (kept.get((await revisionOf(db, course)) ?? '') ?? readAnew(db, course));
  return pack?.curated.length || pack?.duels?.().length ? pack : undefined;
}

async function readAnew(db: Database, course: string): Promise<OfferedPack | undefined> {
  const { revision, files } = await loadPack(db, course);
  if (!revision) return undefined;
  const pack =
    kept.get(revision) ??
    inThread('offer', files).then(({ pack, duels }) => ({ ...pack, duels: () => duels }));
  kept.set(revision, pack);
  pack.catch(() => kept.delete(revision));
  for (const old of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(old);
  return pack;
}

/** The services as one course sees them: with its own pack in the library. */
export async function withCoursePack<Services extends { library: Library; store: Store }>(
  services: Services,
  course: string,
): Promise<Services> {
  const own = await coursePack(services.store.db, course);
  if (!own) return services;
  const packs = [...services.library.packs.filter(({ id }) => id !== COURSE_PACK), own];
  return { ...services, library: { ...services.library, packs } };
}
