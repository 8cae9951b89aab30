import courseJson from '../../../../content/messages/en/course.json' with { type: 'json' };
import gradebookJson from '../../../../content/messages/en/gradebook.json' with { type: 'json' };
import rosterJson from '../../../../content/messages/en/roster.json' with { type: 'json' };
import studentJson from '../../../../content/messages/en/student.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const COURSE = catalog(courseJson);
export const GRADEBOOK = catalog(gradebookJson);
export const ROSTER = catalog(rosterJson);
export const STUDENT = catalog(studentJson);
