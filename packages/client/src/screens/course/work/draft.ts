import type { RoundPlan } from '@mergerace/shared/classroom/plan';
import type { AssignmentRequest } from '@mergerace/shared/course/assignment';
import { daysLater, instantOf, wallTime } from '@mergerace/shared/course/time-zone';
import type { AssignmentView, CourseView } from '@mergerace/shared/course/views';
import { useState } from 'preact/hooks';
import { COURSE } from '../../../i18n/course.ts';
import { progress } from '../../../session/progress.ts';
import { Recent } from '../../../session/storage.ts';
import { NEW_ROUND } from '../../host/draft.ts';

/** A draft holds only while the assignment is still as it was when the draft began. */
const drafts = new Recent<{ from: string; draft: AssignmentRequest }>('assignments', 10);

export function requestOf({
  id: _id,
  setFor: _setFor,
  started: _started,
  hasBegun: _hasBegun,
  rooms: _rooms,
  extensions: _extensions,
  ...request
}: AssignmentView): AssignmentRequest {
  return request;
}

export function newRound(kind: AssignmentRequest['kind']): RoundPlan {
  const round = { ...NEW_ROUND, title: COURSE.t('new-round'), language: progress.peek().language };
  return kind === 'class' ? round : { ...round, tiers: [2, 3], length: 6, hints: false };
}

export function newAssignment(
  kind: AssignmentRequest['kind'],
  { now, timeZone, groups, assignments }: CourseView,
): AssignmentRequest {
  const number = 1 + assignments.filter((other) => other.kind === kind).length;
  const common = { title: COURSE.t('numbered', { kind, number }), points: 10, rounds: [newRound(kind)] };
  if (kind === 'class') return { kind, ...common, scoring: 'speed', groups: groups.map(({ name }) => name) };
  const tonight = instantOf(`${wallTime(now, timeZone).slice(0, 10)}T23:59`, timeZone);
  const dates = { opensAt: now - (now % 60_000), deadline: daysLater(tonight, 7, timeZone) };
  return {
    kind,
    ...common,
    ...dates,
    scoring: 'accuracy',
    groups: [],
    attempts: 1,
    reviews: 'deadline',
    ownDeals: true,
  };
}

/** The form as it was left, through a reload or a visit to another section. Undefined discards it. */
export function useDraft(
  place: string,
  start: AssignmentRequest,
  isNew: boolean,
): [AssignmentRequest, (draft?: AssignmentRequest) => void] {
  const from = isNew ? '' : JSON.stringify(start);
  const [draft, setDraft] = useState(
    () => (drafts.get(place)?.from === from && drafts.get(place)?.draft) || start,
  );
  return [
    draft,
    (changed) => {
      drafts.set(place, changed && { from, draft: changed });
      if (changed) setDraft(changed);
    },
  ];
}
