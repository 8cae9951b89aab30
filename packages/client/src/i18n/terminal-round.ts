import terminalRoundJson from '../../../../content/messages/en/terminal-round.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const TERMINAL_ROUND = catalog(terminalRoundJson);
