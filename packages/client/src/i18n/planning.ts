import messages from '../../../../content/messages/en/planning.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const PLANNING = catalog(messages);
