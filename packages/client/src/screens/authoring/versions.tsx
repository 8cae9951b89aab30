import { DRAFT_LIMITS, type Draft } from '@mergerace/shared/authoring/draft';
import { checkedAs } from '@mergerace/shared/languages/languages';
import { SIDES, type Side } from '@mergerace/shared/merge/merge';
import { OPERATIONS } from '@mergerace/shared/puzzle/operation';
import { PACK_FORMAT } from '@mergerace/shared/puzzle/puzzle-file';
import type { JSX } from 'preact';
import { t } from '../../i18n/authoring.ts';
import { versionName } from '../parts/words.ts';
import { CodeField, Failure, Problems, SelectField, SmallButton, TextField } from './fields.tsx';
import type { Form } from './form.ts';

/** What the checks of this file see, as the messages name it. */
export function checkedKind(path: string): 'python' | 'javascript' | 'typescript' | 'data' | 'text' {
  const { runtime, data, name } = checkedAs(path.trim(), PACK_FORMAT);
  if (runtime) return name === 'typescript' ? name : runtime;
  return data ? 'data' : 'text';
}

/** A side that has not been changed goes on following the base. */
function setBase(draft: Draft, text: string): void {
  for (const side of SIDES) if (draft[side].text === draft.base) draft[side].text = text;
  draft.base = text;
}

export function Versions({ form }: { form: Form }): JSX.Element {
  const { draft, edit } = form;
  return (
    <section class="card stack">
      <header>
        <h3>{t('versions')}</h3>
        <p class="muted">{t('versions-note')}</p>
      </header>
      <div class="versions">
        <fieldset class="base">
          <legend>
            <b>{versionName('base')}</b> <span class="muted">{t('base-note')}</span>
          </legend>
          <div class="pair even">
            <TextField
              form={form}
              at={['path']}
              label={t('path')}
              isCode
              value={draft.path}
              onChange={(path) => edit((next) => Object.assign(next, { path }))}
            />
            <SelectField
              label={t('operation')}
              value={draft.operation}
              options={OPERATIONS}
              nameOf={(operation) => `git ${operation.replace('stash-', 'stash ')}`}
              onChange={(operation) => edit((next) => Object.assign(next, { operation }))}
            />
          </div>
          <CodeField
            form={form}
            at={['base']}
            label={t('version-text', { version: 'base' })}
            value={draft.base}
            onChange={(text) => edit((next) => setBase(next, text))}
          />
        </fieldset>
        {SIDES.map((side) => (
          <SideFields form={form} side={side} />
        ))}
      </div>
      <Modules form={form} />
    </section>
  );
}

function SideFields({ form, side }: { form: Form; side: Side }): JSX.Element {
  const { draft, edit, findings } = form;
  const field = (key: keyof Draft[Side]) => ({
    form,
    at: [side, key],
    value: draft[side][key],
    onChange: (value: string) => edit((next) => Object.assign(next[side], { [key]: value })),
  });
  const verdict = findings?.versions?.[side];
  const fails =
    verdict?.fault || form.problems.some(({ code, at }) => code === 'side-fails' && at[0] === side);
  const ownChecks = verdict?.checks.filter((_, index) => draft.checks[index]?.for === side) ?? [];
  return (
    <fieldset class={side}>
      <legend>
        <b class={side}>{versionName(side)}</b>{' '}
        <span class="muted">{t('side-note', { side, operation: draft.operation.replace(/-.*/, '') })}</span>
      </legend>
      <div class="pair">
        <TextField {...field('branch')} label={t('branch')} isCode />
        <TextField {...field('message')} label={t('message')} />
      </div>
      <div>
        <CodeField {...field('text')} label={t('version-text', { version: side })} />
        {verdict && fails && <Failure verdict={{ ...verdict, checks: ownChecks }} />}
      </div>
    </fieldset>
  );
}

function Modules({ form }: { form: Form }): JSX.Element | null {
  const {
    draft: { modules, path },
    edit,
  } = form;
  const kind = checkedKind(path);
  if (!modules.length && (kind === 'data' || kind === 'text')) return null;
  return (
    <details open={modules.length > 0 || undefined}>
      <summary>{t('modules', { count: modules.length })}</summary>
      <div class="stack">
        <p class="muted">{t('modules-note')}</p>
        {modules.map((module, index) => {
          const change = (changed: Partial<typeof module>): void =>
            edit((next) => next.modules.splice(index, 1, { ...module, ...changed }));
          return (
            <div class="stack">
              <div class="row ends">
                <TextField
                  form={form}
                  at={['modules', index, 'name']}
                  label={t('module-name')}
                  isCode
                  placeholder={kind === 'python' ? 'shop.tax' : './dates.js'}
                  value={module.name}
                  onChange={(name) => change({ name })}
                />
                <SmallButton
                  label={t('remove')}
                  onClick={() => edit((next) => next.modules.splice(index, 1))}
                />
              </div>
              <CodeField
                form={form}
                at={['modules', index, 'text']}
                label={t('module-text', { number: index + 1 })}
                value={module.text}
                onChange={(text) => change({ text })}
              />
            </div>
          );
        })}
        <Problems form={form} at={['modules']} />
        {modules.length < DRAFT_LIMITS.items && (
          <SmallButton
            label={t('add-module')}
            onClick={() => edit((next) => next.modules.push({ name: '', text: '' }))}
          />
        )}
      </div>
    </details>
  );
}
