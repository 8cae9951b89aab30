import consoleJson from '../../../../content/messages/en/console.json' with { type: 'json' };
import debriefJson from '../../../../content/messages/en/debrief.json' with { type: 'json' };
import projectorJson from '../../../../content/messages/en/projector.json' with { type: 'json' };
import reportJson from '../../../../content/messages/en/report.json' with { type: 'json' };
import teachJson from '../../../../content/messages/en/teach.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const CONSOLE = catalog(consoleJson);
export const DEBRIEF = catalog(debriefJson);
export const PROJECTOR = catalog(projectorJson);
export const REPORT = catalog(reportJson);
export const TEACH = catalog(teachJson);
