import { type AnswerGroup, type Debrief, isTypedAnswer } from '@mergerace/shared/classroom/debrief';
import { isChoice } from '@mergerace/shared/puzzle/puzzle';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import { canCarry } from '@mergerace/shared/puzzle/whole/choices';
import type { ComponentChildren, JSX } from 'preact';
import { DEBRIEF } from '../../i18n/host.ts';
import { t as whole } from '../../i18n/whole.ts';
import { nameChoice } from '../parts/file-choices.ts';

const { t, rich } = DEBRIEF;
const LOOKS = ['right', 'wrong', 'unrecognised'] as const;

export function lookOf({ right, report }: AnswerGroup): (typeof LOOKS)[number] {
  return right ? 'right' : isUnrecognised(report) ? 'unrecognised' : 'wrong';
}

interface Props {
  debrief: Debrief;
  index: number;
  groups: AnswerGroup[];
  mistake?: AnswerGroup;
}

/** A bar of first tries for each choice, and for the typed answers that were right, wrong and not recognised. */
export function AnswerBars({ debrief, index, groups, mistake }: Props): JSX.Element {
  const bar = (members: AnswerGroup[]) => ({
    name: members[0] && nameOf(members[0], debrief, index),
    tries: members.reduce((sum, { firstTries }) => sum + firstTries, 0),
    isUndecided: isUnrecognised(members[0]?.report),
    look: members[0]?.right ? 'good' : members.some((group) => group === mistake) ? 'bad' : '',
  });
  const typed = groups.filter(isTypedAnswer);
  const bars = [
    ...groups.filter((group) => !isTypedAnswer(group)).map((group) => bar([group])),
    ...LOOKS.map((look) => bar(typed.filter((group) => lookOf(group) === look))).filter(({ tries }) => tries),
  ];
  const most = Math.max(1, ...bars.map(({ tries }) => tries));
  return (
    <dl class="bars">
      {bars.map(({ name, tries, look, isUndecided }) => (
        <>
          <dt>{name}</dt>
          <dd>
            <span class={`bar ${look}`} style={{ width: `${(35 * tries) / most}%` }} />
            <b>{tries}</b>{' '}
            <span class="muted">
              {look === 'good'
                ? t('right')
                : look
                  ? t('commonest-mistake')
                  : isUndecided
                    ? t('undecided')
                    : '✗'}
            </span>
          </dd>
        </>
      ))}
    </dl>
  );
}

function nameOf(group: AnswerGroup, debrief: Debrief, index: number): ComponentChildren {
  const { pick, command } = group;
  const place = debrief.places?.[index];
  if (command === 'skip') return whole('skipped');
  // To carry the edit may be the right choice, although this text of it is wrong.
  if (place && canCarry(place.kind) && group.edits && lookOf(group) === 'wrong') return t('carried-wrongly');
  if (place && (isTypedAnswer(group) ? canCarry(place.kind) : isChoice(place.kind)))
    return nameChoice(place, chunkIn(debrief, index), group).name;
  if (!pick) return t('typed');
  const { branch } = debrief[pick.includes('local') ? 'local' : 'remote'];
  return rich(pick.startsWith('both') ? 'both' : 'only', { branch });
}
