import connectionTestJson from '../../../../content/messages/en/connection-test.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const CONNECTION_TEST = catalog(connectionTestJson);
