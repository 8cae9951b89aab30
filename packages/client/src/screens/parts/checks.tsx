import { RECORDED_CHECK } from '@mergerace/shared/puzzle/recorded';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import type { JSX } from 'preact';

/** What the checks said, failures first. */
export function Checks({ report, failuresOnly }: { report: Verdict; failuresOnly?: boolean }): JSX.Element {
  const { fault, checks } = report;
  return (
    <ul class="checks">
      {fault && (
        <li class="failed">
          <b>FAIL</b> {fault.message}
          {fault.line ? ` (line ${fault.line} of the resolution)` : ''}
        </li>
      )}
      {checks.map(
        ({ name, failure }) =>
          failure &&
          (name === RECORDED_CHECK ? (
            <li class="failed">
              <b>✗</b> differs from what was committed
              {failure.actual.includes('indent') && ', in indentation alone'}.{' '}
              <span class="muted">Other answers may be right too.</span>
            </li>
          ) : (
            <li class="failed">
              <b>FAIL</b> {name}{' '}
              <span class="muted">
                — expected {failure.expected}, got {failure.actual}
              </span>
            </li>
          )),
      )}
      {!failuresOnly &&
        checks.map(
          ({ name, failure }) =>
            !failure && (
              <li class="passed">
                <b>{name === RECORDED_CHECK ? '✓' : 'pass'}</b> {name}
              </li>
            ),
        )}
    </ul>
  );
}
