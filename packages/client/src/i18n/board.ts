import messages from '../../../../content/messages/en/board.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const { t } = catalog(messages);
