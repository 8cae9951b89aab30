import { coursePack } from '@mergerace/server/authoring/course-pack';
import { toYaml } from '@mergerace/server/authoring/draft-file';
import { copyCoursePack, loadPack, storePack } from '@mergerace/server/authoring/stored-pack';
import { createCourse } from '@mergerace/server/courses/courses';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../support/postgres.ts';
import { trip } from './drafts.ts';

const filesOf = (title) => ({
  'pack.yaml': 'format: 2\nname: Ours\n',
  'trip.yaml': toYaml(trip({ title }), [['remote']], 2),
  'notes.txt': 'PostgreSQL holds no \0 in a text',
});

onBothDatabases("a course's pack", (freshDatabase) => {
  it('takes one of two writes that race, is dealt as it stands, is copied, and goes with its course', async () => {
    const db = await freshDatabase();
    const newCourse = async () => (await createCourse(db, { title: 'Tools', timeZone: 'UTC' }, 0)).id;
    const [spring, autumn] = [await newCourse(), await newCourse()];
    for (const title of ['First', 'Second']) {
      const before = await loadPack(db, spring);
      expect(await storePack(db, spring, before, filesOf(title))).toBe(true);
      expect(await storePack(db, spring, before, filesOf('Late'))).toBe(false);
      expect(await coursePack(db, spring)).toMatchObject({ classOnly: true, curated: [{ title }] });
    }

    expect(await coursePack(db, autumn)).toBeUndefined();
    await copyCoursePack(db, spring, autumn);
    await db.deleteFrom('courses').where('id', '=', spring).execute();
    expect(await loadPack(db, spring)).toEqual({ files: {} });
    expect((await loadPack(db, autumn)).files).toEqual(filesOf('Second'));
  });
});
