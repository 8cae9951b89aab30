import authoringJson from '../../../../content/messages/en/authoring.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const { t, rich } = catalog(authoringJson);
