import type { Report } from '@mergerace/shared/puzzle/report';
import type { JSX } from 'preact';

/** What the checks said, failures first. */
export function Checks({ report, failuresOnly }: { report: Report; failuresOnly?: boolean }): JSX.Element {
  const { fault, checks } = report;
  return (
    <ul class="checks">
      {fault && (
        <li class="failed">
          <b>FAIL</b> {fault.message}
          {fault.line ? ` (line ${fault.line} of your resolution)` : ''}
        </li>
      )}
      {checks.map(
        ({ name, failure }) =>
          failure && (
            <li class="failed">
              <b>FAIL</b> {name}{' '}
              <span class="muted">
                expected {failure.expected}, got {failure.actual}
              </span>
            </li>
          ),
      )}
      {!failuresOnly &&
        checks.map(
          ({ name, failure }) =>
            !failure && (
              <li class="passed">
                <b>pass</b> {name}
              </li>
            ),
        )}
    </ul>
  );
}
