import { type Draft, type DraftCheck, type Edit, EMPTY_ANSWER } from '@mergerace/shared/authoring/draft';
import { keysUnder, load, save } from '../../session/storage.ts';

const FORMAT = 1;

/** A draft of a new puzzle has an id of its own, and one of a stored puzzle has that puzzle's. */
export interface DraftName {
  kind: 'new' | 'edit';
  id: string;
}

export function newDraftName(): DraftName {
  return { kind: 'new', id: Date.now().toString(36) };
}

/** Its address, below that of the course's puzzles. */
export function pathOf({ kind, id }: DraftName): string {
  return `${kind}/${encodeURIComponent(id)}`;
}

export function nameFrom(path: string): DraftName | undefined {
  const [kind, id] = path.split('/');
  return id && (kind === 'new' || kind === 'edit') ? { kind, id: decodeURIComponent(id) } : undefined;
}

export function emptyCheck(side: DraftCheck['for']): DraftCheck {
  return { name: '', for: side, run: '', outcome: 'expect', value: '' };
}

export function emptyDraft(): Draft {
  return {
    title: '',
    concepts: '',
    path: 'main.py',
    operation: 'merge',
    base: '',
    local: { branch: 'main', message: '', text: '' },
    remote: { branch: 'feature', message: '', text: '' },
    modules: [],
    checks: [emptyCheck('local'), emptyCheck('remote')],
    answers: [structuredClone(EMPTY_ANSWER)],
    kept: {},
  };
}

function prefixOf(course: string): string {
  return `puzzle-draft.${course}.`;
}

export function loadDraft(course: string, name: DraftName): Edit | undefined {
  const stored = load<{ format: number; edit: Edit }>('localStorage', prefixOf(course) + pathOf(name));
  return stored?.format === FORMAT ? stored.edit : undefined;
}

/** Gives false if the browser has not kept it. */
export function keepDraft(course: string, name: DraftName, edit: Edit): boolean {
  save('localStorage', prefixOf(course) + pathOf(name), { format: FORMAT, edit });
  return JSON.stringify(loadDraft(course, name)) === JSON.stringify(edit);
}

export function dropDraft(course: string, name: DraftName): void {
  save('localStorage', prefixOf(course) + pathOf(name), null);
}

export function draftsOf(course: string): (DraftName & { title: string })[] {
  return keysUnder(prefixOf(course))
    .sort()
    .flatMap((path) => {
      const name = nameFrom(path);
      const edit = name && loadDraft(course, name);
      return edit ? { ...name, title: edit.draft.title } : [];
    });
}
