import { RECORDED_CHECK } from '@mergerace/shared/puzzle/recorded';
import { isUnrecognised, type Verdict } from '@mergerace/shared/puzzle/verdict';
import type { JSX } from 'preact';
import { rich } from '../../i18n/common.ts';

/** What the checks said, failures first. */
export function Checks({ report, failuresOnly }: { report: Verdict; failuresOnly?: boolean }): JSX.Element {
  const { fault, checks } = report;
  if (isUnrecognised(report))
    return (
      <ul class="checks">
        <li class="unrecognised">{rich('check-unrecognised')}</li>
      </ul>
    );
  return (
    <ul class="checks">
      {fault && (
        <li class="failed">
          {rich('check-fault', { message: fault.message, line: fault.line ?? 0 })}{' '}
          {fault.path && <code>{fault.path}</code>}
        </li>
      )}
      {checks.map(
        ({ name, failure }) =>
          failure && (
            <li class="failed">
              {name === RECORDED_CHECK
                ? rich('check-differs', { indentation: failure.actual.includes('indent') })
                : rich('check-failed', { name, ...failure })}
            </li>
          ),
      )}
      {checks.map(
        ({ name, failure }) =>
          !failure &&
          !failuresOnly && (
            <li class="passed">
              {rich(name === RECORDED_CHECK ? 'check-matches' : 'check-passed', { name })}
            </li>
          ),
      )}
    </ul>
  );
}
