import { EMPTY_ANSWER } from '@mergerace/shared/authoring/draft';

export const check = (side, run, value, name = `${run} is ${value}`) => ({
  name,
  for: side,
  run,
  outcome: 'expect',
  value,
});
export const answer = (fields = {}) => ({ ...EMPTY_ANSWER, why: 'Both corrected the time.', ...fields });

/** A draft of a notice, whose three versions are given. */
export function notice(base, local, remote, fields = {}) {
  return {
    title: 'The museum trip',
    concepts: 'superset, reading',
    path: 'trip.md',
    operation: 'merge',
    base,
    local: { branch: 'main', message: 'Leave at 8:30', text: local },
    remote: { branch: 'roadworks', message: 'Use the side gate', text: remote },
    modules: [],
    checks: [
      check('local', "file.text.includes('8:30')", 'true'),
      check('remote', String.raw`file.text.match(/\w+ gate/g)`, "['side gate']"),
    ],
    answers: [answer()],
    kept: {},
    ...fields,
  };
}

/** Only the remote side is right. */
export const trip = (fields) => notice('9:00, front gate', '8:30, front gate', '8:30, side gate', fields);
