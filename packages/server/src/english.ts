import type { Hint, HintCode } from '@mergerace/shared/match/hints';
import type { Reason, Refusal, SentRefusal, Values } from '@mergerace/shared/refusal';
import { IntlMessageFormat } from 'intl-messageformat';
import hints from '../../../content/messages/en/hints.json' with { type: 'json' };
import refusals from '../../../content/messages/en/refusals.json' with { type: 'json' };

// Clients of the first release have no catalog, so the server sends English beside each code.

const REFUSALS: Record<Reason, string> = refusals;
const HINTS: Record<HintCode, string> = hints;

function fill(pattern: string, values?: Values): string {
  return new IntlMessageFormat(pattern, 'en').format(values) as string;
}

export function toSentRefusal({ code, reason, values }: Refusal): SentRefusal {
  return { code, message: fill(REFUSALS[reason], values), reason, values };
}

export function hintInEnglish(hint: Hint): string {
  return hint.map(({ code, values }) => fill(HINTS[code], values)).join(' ');
}
