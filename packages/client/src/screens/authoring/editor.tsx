import { type Draft, type Edit, EXAMPLES, regionsOf } from '@mergerace/shared/authoring/draft';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { Refusal } from '@mergerace/shared/refusal';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../i18n/authoring.ts';
import { navigate } from '../../router.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { KeyCap } from '../parts/key-cap.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { Answers } from './answers.tsx';
import { CheckList } from './check-list.tsx';
import { Conflict } from './conflict.tsx';
import { type DraftName, dropDraft, emptyDraft, keepDraft, loadDraft } from './drafts.ts';
import { Problems, TextField } from './fields.tsx';
import { type Form, type Run, standing } from './form.ts';
import type { PackApi } from './pack-api.ts';
import { justSaved } from './pack-page.tsx';
import { Versions } from './versions.tsx';

interface Props {
  api: PackApi;
  name: DraftName;
}

/** Opens this browser's draft if it has one, and else the stored puzzle, an example or an empty form. */
export function EditorPage({ api, name, example }: Props & { example?: string }): JSX.Element {
  const { value: opened, error } = useFetched(async (): Promise<Edit> => {
    const kept = loadDraft(api.course, name);
    if (kept || name.kind === 'edit') return kept ?? api.open(name.id);
    const wanted = EXAMPLES.find((other) => other === example);
    return { draft: wanted ? await api.example(wanted) : emptyDraft() };
  });
  if (!opened && !error) return <p class="muted late">{t('loading')}</p>;
  return (
    <div class="stack puzzle-editor">
      <header class="row spread">
        <h2>{t(name.kind === 'new' ? 'new-puzzle' : 'editing')}</h2>
        <a href={api.home}>{t('back-to-puzzles')}</a>
      </header>
      {opened ? <Editor api={api} name={name} opened={opened} /> : <p role="alert">{error}</p>}
    </div>
  );
}

/** Brings the first problem into view, with the focus in its field. With none, it shows the answers. */
function showOutcome(): void {
  const problem = document.querySelector<HTMLElement>('.problem');
  const target = problem?.closest('[data-field]')?.querySelector<HTMLElement>('input, textarea') ?? problem;
  target?.focus({ preventScroll: true });
  (target ?? document.querySelector('.answer .figures'))?.scrollIntoView({ block: 'center' });
}

function Editor({ api, name, opened }: Props & { opened: Edit }): JSX.Element {
  const current = useSignal(opened.draft);
  const [isKept, setKept] = useState(() => (loadDraft(api.course, name) ? true : undefined));
  const [lastRun, setLastRun] = useState<Run>();
  const [isOvertaken, setOvertaken] = useState(false);
  const action = useAction();
  const draft = current.value;
  const regions = useMemo(() => regionsOf(draft), [draft.base, draft.local.text, draft.remote.text]);
  const chunks = chunksOf(regions);
  // A teacher who has typed on meanwhile keeps their place.
  useEffect(() => {
    if (lastRun?.draft === current.peek()) showOutcome();
  }, [lastRun]);

  const edit = (change: (draft: Draft) => void): void => {
    const next = structuredClone(current.peek());
    change(next);
    current.value = next;
    setKept(keepDraft(api.course, name, { ...opened, draft: next }));
  };
  const send = (work: (sent: Draft) => Promise<void>): void => {
    if (!action.busy) action.run(() => work(current.peek()));
  };
  const run = (): void =>
    send(async (sent) =>
      setLastRun({ draft: sent, findings: await api.try(sent), wasSave: lastRun?.wasSave ?? false }),
    );
  const discard = (): void => {
    dropDraft(api.course, name);
    navigate(api.home, { replace: true });
  };
  const save = (id?: string): void =>
    send(async (sent) => {
      const address = location.pathname;
      const saved = await api.save({ ...opened, draft: sent }, id).catch((error) => {
        setOvertaken(error instanceof Refusal && error.reason === 'puzzle-changed');
        throw error;
      });
      if (!saved.id) return setLastRun({ draft: sent, findings: saved, wasSave: true });
      dropDraft(api.course, name);
      // What was typed while it was being saved stays, as a change to the saved puzzle.
      if (current.peek() !== sent)
        keepDraft(
          api.course,
          { kind: 'edit', id: saved.id },
          { draft: current.peek(), version: saved.version },
        );
      if (location.pathname !== address) return;
      justSaved.value = saved.id;
      navigate(api.home, { replace: true });
    });
  const form: Form = { draft, edit, run, ...standing(lastRun, draft) };
  const field = (key: 'title' | 'concepts') => ({
    form,
    at: [key],
    label: t(key),
    note: t(`${key}-note`),
    value: draft[key],
    onChange: (value: string) => edit((next) => Object.assign(next, { [key]: value })),
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.defaultPrevented) run();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears a shortcut from the fields inside it
    <div class="stack" onKeyDown={onKeyDown}>
      <div class="pair even">
        <TextField {...field('title')} />
        <TextField {...field('concepts')} />
      </div>
      <Versions form={form} />
      <div class="beside">
        <Conflict form={form} regions={regions} />
        <CheckList form={form} />
      </div>
      <Answers form={form} chunks={chunks} />
      <footer class="card row">
        <div class="grows" role="status">
          {action.error ?? (
            <Status
              form={form}
              busy={action.busy}
              wasRun={lastRun !== undefined}
              isKept={isKept}
              chunks={chunks.length}
            />
          )}
          <Problems form={form} at={[]} />
        </div>
        {isKept !== undefined && (
          <ConfirmButton action={t('discard')} warning={t('discard-warning')} onConfirm={discard} />
        )}
        <button type="button" aria-disabled={action.busy} onClick={run}>
          {t('run')} <KeyCap name="Ctrl+Enter" />
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={action.busy}
          onClick={() => save(name.kind === 'edit' && !isOvertaken ? name.id : undefined)}
        >
          {t(isOvertaken ? 'save-as-new' : 'save')}
        </button>
      </footer>
    </div>
  );
}

interface StatusProps {
  form: Form;
  busy: boolean;
  wasRun: boolean;
  chunks: number;
  /** Undefined while there is nothing to keep. */
  isKept: boolean | undefined;
}

function Status({ form: { problems, findings }, busy, wasRun, chunks, isKept }: StatusProps): JSX.Element {
  if (busy) return <span class="muted">{t('running')}</span>;
  if (problems.length)
    return (
      <button type="button" class="small danger" onClick={showOutcome}>
        {t('to-mend', { count: problems.length })}
      </button>
    );
  if (isKept === false) return <span class="warning">{t('draft-not-kept')}</span>;
  if (findings?.tier) return <span class="right">{t('proved', { tier: findings.tier })}</span>;
  if (wasRun) return <span class="muted">{t('changed-since')}</span>;
  return <span class="muted">{t(isKept ? 'draft-kept' : 'draft-to-come', { chunks })}</span>;
}
