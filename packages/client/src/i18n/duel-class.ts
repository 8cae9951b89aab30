import messages from '../../../../content/messages/en/duel-class.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const { t, rich } = catalog(messages);
