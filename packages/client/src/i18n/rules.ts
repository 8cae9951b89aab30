import type { Hint, HintCode } from '@mergerace/shared/match/hints';
import type { Reason, Refusal } from '@mergerace/shared/refusal';
import hints from '../../../../content/messages/en/hints.json' with { type: 'json' };
import refusals from '../../../../content/messages/en/refusals.json' with { type: 'json' };
import { catalog } from './catalog.ts';

const REFUSALS = catalog<Reason>(refusals);
const HINTS = catalog<HintCode>(hints);

/** A server that is newer than this page may give a reason that the catalog lacks. Its English is shown then. */
export function refusalText({
  reason,
  values,
  message,
}: Pick<Refusal, 'reason' | 'values' | 'message'>): string {
  return reason in refusals ? REFUSALS.t(reason, values) : message;
}

export function hintText(hint: Hint): string {
  return hint.map(({ code, values }) => HINTS.t(code, values)).join(' ');
}
