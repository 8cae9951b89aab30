import { isInGroup, type StudentDetails } from '@mergerace/shared/course/student';
import type { CourseView } from '@mergerace/shared/course/views';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROSTER } from '../../../i18n/course.ts';

const { t } = ROSTER;
/** More rows than this at once make a page slow to open. */
const PAGE = 150;

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function matches({ name, idNumber, email, login }: StudentDetails, search: string): boolean {
  const text = plain(`${name} ${idNumber} ${email} ${login}`);
  return plain(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

interface Filtered<T> {
  group: string;
  /** All that match, and those of them that are drawn. */
  found: T[];
  shown: T[];
  controls: JSX.Element;
  more: JSX.Element | null;
}

/** Narrows a list of students by a search and a group, and draws a long one in parts. */
export function useFilter<T extends StudentDetails>(
  students: readonly T[],
  { groups }: CourseView,
): Filtered<T> {
  const [search, setSearch] = useState('');
  const [group, setGroup] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const found = students.filter(
    (student) => isInGroup(student, group) && (!search || matches(student, search)),
  );
  return {
    group,
    found,
    shown: found.slice(0, limit),
    controls: (
      <>
        <input
          type="search"
          aria-label={t('find')}
          placeholder={t('find')}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {groups.length > 0 && (
          <select
            aria-label={t('group')}
            value={group}
            onChange={(event) => setGroup(event.currentTarget.value)}
          >
            <option value="">{t('all-groups')}</option>
            {groups.map(({ name }) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        )}
      </>
    ),
    more:
      found.length > limit ? (
        <p class="row">
          <span class="muted">{t('showing', { shown: limit, count: found.length })}</span>
          <button type="button" class="small" onClick={() => setLimit(found.length)}>
            {t('show-all')}
          </button>
        </p>
      ) : found.length || !students.length ? null : (
        <p class="muted">{t('no-match')}</p>
      ),
  };
}
