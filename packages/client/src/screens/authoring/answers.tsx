import { DRAFT_LIMITS, type DraftAnswer, EMPTY_ANSWER } from '@mergerace/shared/authoring/draft';
import { type Chunk, SIDES } from '@mergerace/shared/merge/merge';
import { applyPick, PICKS } from '@mergerace/shared/merge/resolution';
import { MAX_CHUNKS } from '@mergerace/shared/puzzle/tiers';
import type { JSX } from 'preact';
import { t } from '../../i18n/authoring.ts';
import { t as common } from '../../i18n/common.ts';
import { Code } from '../parts/code.tsx';
import { CodeField, Failure, Problems, SelectField, SmallButton, TextField } from './fields.tsx';
import type { Form } from './form.ts';

export function Answers({ form, chunks }: { form: Form; chunks: Chunk[] }): JSX.Element {
  const { draft } = form;
  const isCleanMerge = !chunks.length && SIDES.every((side) => draft[side].text !== draft.base);
  return (
    <section class="card stack">
      <header>
        <h3>{t('answers')}</h3>
        <p class="muted">{t('answers-note')}</p>
      </header>
      <Problems form={form} at={['answers']} />
      {chunks.slice(0, MAX_CHUNKS).map((chunk, index) => (
        <ChunkAnswer {...answerAt(form, index)} chunk={chunk} />
      ))}
      {isCleanMerge && <BrokenAnswer {...answerAt(form, 0)} />}
    </section>
  );
}

interface AnswerProps {
  form: Form;
  index: number;
  answer: DraftAnswer;
  edit(change: (answer: DraftAnswer) => void): void;
}

function answerAt(form: Form, index: number): AnswerProps {
  return {
    form,
    index,
    answer: form.draft.answers[index] ?? EMPTY_ANSWER,
    edit: (change) =>
      form.edit(({ answers }) => {
        while (answers.length <= index) answers.push(structuredClone(EMPTY_ANSWER));
        change(answers[index] as DraftAnswer);
      }),
  };
}

function ChunkAnswer({ chunk, ...props }: AnswerProps & { chunk: Chunk }): JSX.Element {
  const { form, index } = props;
  const verdicts = form.findings?.picks?.[index];
  const start = applyPick(chunk, 'both-local-first').join('\n');
  const name = t('chunk', { number: index + 1 });
  return (
    <fieldset class="stack answer" aria-label={name}>
      <h4>{name}</h4>
      <div class="figures">
        {PICKS.map((pick) => {
          const verdict = verdicts?.[pick];
          const look = verdict && (verdict.passed ? 'right' : 'wrong');
          return (
            <figure class={look}>
              <figcaption class="row spread">
                {common(pick)} <span class={look ?? 'muted'}>{t(look ?? 'not-run')}</span>
              </figcaption>
              <Code lines={applyPick(chunk, pick)} path={form.draft.path} />
              {verdict && !verdict.passed && <Failure verdict={verdict} />}
            </figure>
          );
        })}
      </div>
      <Problems form={form} at={['answers', index]} />
      {verdicts && PICKS.every((pick) => !verdicts[pick].passed) && (
        <p class="muted">{t('solutions-note')}</p>
      )}
      <Solutions {...props} start={start} />
      <Words {...props} />
      <Extras {...props} start={start} />
    </fieldset>
  );
}

function BrokenAnswer(props: AnswerProps): JSX.Element {
  const { form, answer, edit } = props;
  return (
    <details open={answer.replaces !== '' || undefined}>
      <summary>{t('broken')}</summary>
      <div class="stack">
        <p class="muted">{t('broken-note')}</p>
        <TextField
          form={form}
          at={['answers', 0, 'replaces']}
          label={t('replaces')}
          isCode
          rows={2}
          value={answer.replaces}
          onChange={(replaces) => edit((next) => Object.assign(next, { replaces }))}
        />
        <Problems form={form} at={['answers', 0]} />
        <Solutions {...props} start={answer.replaces} />
        <Words {...props} />
        <Extras {...props} start={answer.replaces} />
      </div>
    </details>
  );
}

/** A new text starts as `start`, which is nearer to it than nothing is. */
type TextsProps = AnswerProps & { start: string };

function Solutions({ form, index, answer: { solutions }, edit, start }: TextsProps): JSX.Element {
  return (
    <>
      {solutions.map((text, at) => {
        const label = t('solution', { number: at + 1 });
        return (
          <div class="field">
            <p class="row spread">
              {label}{' '}
              <SmallButton label={t('remove')} onClick={() => edit((next) => next.solutions.splice(at, 1))} />
            </p>
            <CodeField
              form={form}
              at={['answers', index, 'solutions', at]}
              label={label}
              value={text}
              onChange={(typed) => edit((next) => next.solutions.splice(at, 1, typed))}
            />
          </div>
        );
      })}
      {solutions.length < DRAFT_LIMITS.items && (
        <SmallButton label={t('add-solution')} onClick={() => edit((next) => next.solutions.push(start))} />
      )}
    </>
  );
}

function Words({ form, index, answer, edit }: AnswerProps): JSX.Element {
  return (
    <div class="pair even">
      {(['why', 'hint'] as const).map((key) => (
        <TextField
          form={form}
          at={['answers', index, key]}
          label={t(key)}
          note={t(`${key}-note`)}
          rows={3}
          value={answer[key]}
          onChange={(value) => edit((next) => Object.assign(next, { [key]: value }))}
        />
      ))}
    </div>
  );
}

function Extras({ form, index, answer: { mistakes, proposal }, edit, start }: TextsProps): JSX.Element {
  const propose = (text: string | null): void => edit((next) => Object.assign(next, { proposal: text }));
  return (
    <details open={mistakes.length > 0 || proposal !== null || undefined}>
      <summary>{t('more')}</summary>
      <div class="stack">
        <p class="muted">{t('more-note')}</p>
        {mistakes.map(({ loses, text }, at) => {
          const change = (changed: object): void =>
            edit((next) => Object.assign(next.mistakes[at] ?? {}, changed));
          const label = t('mistake', { number: at + 1 });
          return (
            <div class="field">
              <p class="row spread">
                {label}{' '}
                <SmallButton
                  label={t('remove')}
                  onClick={() => edit((next) => next.mistakes.splice(at, 1))}
                />
              </p>
              <CodeField
                form={form}
                at={['answers', index, 'mistakes', at]}
                label={label}
                value={text}
                onChange={(typed) => change({ text: typed })}
              />
              <div class="row">
                <SelectField
                  label={t('loses')}
                  value={loses}
                  options={SIDES}
                  nameOf={(side) => form.draft[side].branch || common(side)}
                  onChange={(side) => change({ loses: side })}
                />
              </div>
            </div>
          );
        })}
        {proposal !== null && (
          <div class="field">
            <p class="row spread">
              {t('proposal')} <SmallButton label={t('remove')} onClick={() => propose(null)} />
            </p>
            <CodeField
              form={form}
              at={['answers', index, 'proposal']}
              label={t('proposal')}
              value={proposal}
              onChange={propose}
            />
          </div>
        )}
        <p class="row">
          {mistakes.length < DRAFT_LIMITS.items && (
            <SmallButton
              label={t('add-mistake')}
              onClick={() => edit((next) => next.mistakes.push({ loses: 'local', text: start }))}
            />
          )}
          {proposal === null && <SmallButton label={t('add-proposal')} onClick={() => propose(start)} />}
        </p>
      </div>
    </details>
  );
}
