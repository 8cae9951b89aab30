import type { Fault, Verdict } from '@mergerace/shared/puzzle/verdict';
import type { JSX } from 'preact';
import { rich as common } from '../../i18n/common.ts';
import { rich } from '../../i18n/duel.ts';

interface Props {
  checks: readonly { name: string }[];
  verdict: Verdict | undefined;
}

export function failuresAmong(checks: Props['checks'], verdict: Props['verdict']): Props['checks'] {
  return checks.filter(({ name }) =>
    verdict?.checks.some((result) => result.name === name && result.failure),
  );
}

/** These checks in their own order, each with what the verdict says of it, if it says anything. */
export function CheckList({ checks, verdict }: Props): JSX.Element {
  return (
    <ul class="checks listed">
      {checks.map(({ name }) => {
        const result = verdict?.checks.find((other) => other.name === name);
        if (!result) return <li class="unrun">{rich('check-unrun', { name })}</li>;
        return result.failure ? (
          <li class="failed">{common('check-failed', { name, ...result.failure })}</li>
        ) : (
          <li class="passed">{common('check-passed', { name })}</li>
        );
      })}
    </ul>
  );
}

export function FaultLine({ fault }: { fault: Fault | undefined }): JSX.Element | null {
  if (!fault) return null;
  return (
    <p class="checks">
      <span class="failed">{rich('check-fault', { message: fault.message, line: fault.line ?? 0 })}</span>
    </p>
  );
}
