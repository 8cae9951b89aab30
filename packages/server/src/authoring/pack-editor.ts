import { posix } from 'node:path';
import type { Draft, Edit, Findings, Saved } from '@mergerace/shared/authoring/draft';
import type { PackFiles, PackListing, UploadResult } from '@mergerace/shared/authoring/pack';
import { MANIFEST } from '@mergerace/shared/puzzle/puzzle-file';
import { Refusal } from '@mergerace/shared/refusal';
import { idOf, puzzleFilesIn, readManifest } from '../packs/pack.ts';
import { proofName } from '../packs/proof-file.ts';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { CheckQueue } from './check-queue.ts';
import { coursePack } from './course-pack.ts';
import { inThread } from './in-thread.ts';
import { folderOf } from './read-files.ts';
import { loadPack, type StoredPack, storePack } from './stored-pack.ts';

const MAX_ID_LENGTH = 40;

/** What a teacher can do with the pack of one course. A request that is repeated changes nothing more. */
export class PackEditor {
  readonly #db: Database;
  readonly #queue: CheckQueue;
  readonly #course: string;

  constructor(db: Database, queue: CheckQueue, course: string) {
    this.#db = db;
    this.#queue = queue;
    this.#course = course;
  }

  async list(): Promise<PackListing> {
    const pack = await coursePack(this.#db, this.#course);
    const puzzles = (pack?.curated ?? []).map(({ id, title, tier, concepts, stops }) => {
      const paths = new Set(stops.flatMap(({ files }) => files.map(({ path }) => path)));
      return { id, title, tier, concepts, paths: [...paths] };
    });
    const duels = (pack?.duels?.() ?? []).map(({ id, title }) => ({ id, title }));
    return { name: pack?.name ?? '', puzzles, duels };
  }

  async files(): Promise<PackFiles> {
    return (await this.#load()).files;
  }

  async open(id: string): Promise<Edit> {
    const files = await this.files();
    const text = files[nameIn(files, id)];
    if (text === undefined) throw new Refusal('puzzle-not-in-pack');
    const draft = await inThread('toDraft', { text, format: readManifest(folderOf(files)).format });
    if (!draft) throw new Refusal('not-editable');
    return { draft, version: hashOf(text) };
  }

  async try(draft: Draft): Promise<Findings> {
    const { text: _, ...findings } = await this.#queue.run(this.#course, (run) =>
      inThread('tryDraft', draft, run),
    );
    return findings;
  }

  /** Without an id, it is a new puzzle. */
  save({ draft, version }: Edit, id?: string): Promise<Saved> {
    return this.#queue.run<Saved>(this.#course, async (runChecks) => {
      const { text, ...findings } = await inThread('tryDraft', draft, runChecks);
      if (!text) return findings;
      const stored = await this.#load();
      const name = id ? nameIn(stored.files, id) : freeName(stored.files, draft.title, text);
      const present = stored.files[name];
      if (id && present !== text && (present === undefined || hashOf(present) !== version))
        throw new Refusal('puzzle-changed');
      const joined = await inThread(
        'withFilesAdded',
        { stored: stored.files, added: { [name]: text } },
        runChecks,
      );
      if ('problems' in joined)
        return {
          ...findings,
          problems: joined.problems.map((message) => ({ at: [], code: 'other', values: { message } })),
        };
      await this.#store(stored, joined.files);
      return { ...findings, id: idOf(name), version: hashOf(text) };
    });
  }

  remove(id: string): Promise<void> {
    return this.#removeWhere((name) => name === proofName(id) || (!name.includes('/') && isFileOf(id, name)));
  }

  removeDuel(id: string): Promise<void> {
    return this.#removeWhere((name) => posix.dirname(name) === 'duels' && isFileOf(id, name));
  }

  /** All of the files are added, or none. */
  upload(added: PackFiles, replace: boolean): Promise<UploadResult> {
    return this.#queue.run<UploadResult>(this.#course, async (runChecks) => {
      const stored = await this.#load();
      const names = Object.keys(added).filter(
        (name) => name !== MANIFEST && (stored.files[name] ?? added[name]) !== added[name],
      );
      if (names.length && !replace) return { kind: 'would-replace', names };
      const joined = await inThread('withFilesAdded', { stored: stored.files, added }, runChecks);
      if ('problems' in joined) return { kind: 'faulty', problems: joined.problems };
      await this.#store(stored, joined.files);
      return { kind: 'added', puzzles: puzzleFilesIn(folderOf(added)).length, warnings: joined.warnings };
    });
  }

  async #removeWhere(goes: (name: string) => boolean): Promise<void> {
    const stored = await this.#load();
    const kept = Object.entries(stored.files).filter(([name]) => !goes(name));
    if (stored.revision) await this.#store(stored, Object.fromEntries(kept));
  }

  #load(): Promise<StoredPack> {
    return loadPack(this.#db, this.#course);
  }

  async #store(before: StoredPack, files: PackFiles): Promise<void> {
    if (!(await storePack(this.#db, this.#course, before, files))) throw new Refusal('pack-changed');
  }
}

function isFileOf(id: string, name: string): boolean {
  return name !== MANIFEST && /\.ya?ml$/i.test(name) && idOf(name) === id.normalize();
}

/** Empty if the pack has no such puzzle. */
function nameIn(files: PackFiles, id: string): string {
  return puzzleFilesIn(folderOf(files)).find((name) => isFileOf(id, name)) ?? '';
}

/** A name from the title that no other puzzle has. The same text again gets the name that it has already. */
function freeName(files: PackFiles, title: string, text: string): string {
  const words = [
    ...title
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'),
  ];
  const stem = words.slice(0, MAX_ID_LENGTH).join('').replace(/^-|-$/g, '') || 'puzzle';
  const taken = new Set([MANIFEST, ...Object.keys(files)].map((name) => idOf(name).toLowerCase()));
  for (let number = 1; ; number++) {
    const id = number > 1 ? `${stem}-${number}` : stem;
    if (!taken.has(id) || files[`${id}.yaml`] === text) return `${id}.yaml`;
  }
}
