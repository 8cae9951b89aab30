import { type ClassRequest, PlanFile } from '@mergerace/shared/classroom/plan';
import type { JSX } from 'preact';
import { PLANNING } from '../../i18n/planning.ts';
import { download, fileName } from '../parts/download.ts';
import { FileButton } from '../parts/file-button.tsx';
import { useAction } from '../parts/use-action.tsx';

const { t } = PLANNING;
const MAX_BYTES = 128 * 1024;

async function readPlan(file: File): Promise<ClassRequest> {
  let json: { format?: unknown };
  try {
    json = JSON.parse(await file.slice(0, MAX_BYTES).text()) ?? {};
  } catch {
    throw new Error(t('not-a-plan', { file: file.name }));
  }
  if (Number(json.format) > 1) throw new Error(t('newer-plan', { file: file.name }));
  const { data, error } = PlanFile.safeParse(json);
  if (data) return { title: data.title, scoring: data.scoring, rounds: data.rounds };
  const [{ path = [], message = '' } = {}] = error.issues;
  throw new Error(t('faulty-plan', { file: file.name, field: path.join('.') || 'plan', detail: message }));
}

/** Exports a plan to a file, and imports one. */
export function PlanFileButtons({
  plan: { title, scoring, rounds },
  onImport,
}: {
  plan: ClassRequest;
  onImport?(plan: ClassRequest): void;
}): JSX.Element {
  const { error, run } = useAction();
  const save = (): void => {
    const text = JSON.stringify({ format: 1, title, scoring, rounds }, null, 2);
    download(`${fileName(title)}.plan.json`, new Blob([`${text}\n`], { type: 'application/json' }));
  };
  return (
    <>
      <button type="button" class="small" onClick={save}>
        {t('export-plan')}
      </button>
      {onImport && (
        <FileButton
          class="small"
          label={t('import-plan')}
          accept=".json"
          onFile={(file) => run(() => readPlan(file).then(onImport))}
        />
      )}
      {error}
    </>
  );
}
