import { LIMITS } from '@mergerace/shared/limits';
import { LEVELS, type Level } from '@mergerace/shared/match/settings';
import { CODE_LENGTH, readCode, STUDENT_KEY_LENGTH } from '@mergerace/shared/protocol/room-code';
import { DEFAULT_LANGUAGE } from '@mergerace/shared/puzzle/deal-language';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo, translatedName } from '../i18n/catalog.ts';
import { t as common } from '../i18n/common.ts';
import { rich, t } from '../i18n/home.ts';
import { navigate } from '../router.ts';
import { getCatalog, request } from '../session/api.ts';
import { setStudentKey } from '../session/courses.ts';
import { progress, remember } from '../session/progress.ts';
import { DuelOffer } from './duel/offer.tsx';
import { EnterButton } from './online/enter-button.tsx';
import { MarkedText } from './parts/code.tsx';
import { LanguageField } from './parts/language-field.tsx';
import { Page } from './parts/page.tsx';
import { RoomButton } from './parts/room-button.tsx';
import { useFetched } from './parts/use-fetched.ts';
import { useTyped } from './parts/use-typed.ts';
import { languageName } from './parts/words.ts';
import { UnfinishedList } from './unfinished.tsx';

const SAMPLE = [
  '<<<<<<< HEAD',
  '  sum -= coupon.amount;',
  '=======',
  '  sum = roundToCents(sum);',
  '>>>>>>> fix/rounding',
  '  return sum;',
];

const PYTHON_SAMPLE = [
  '<<<<<<< HEAD',
  '    total -= coupon.amount',
  '=======',
  '    total = round(total, 2)',
  '>>>>>>> fix/rounding',
  '    return total',
];

export function Home(): JSX.Element {
  const { nickname, lessons, language } = progress.value;
  const catalog = useFetched(getCatalog).value;
  const levels: readonly Level[] = catalog?.levels ?? LEVELS;
  const level = levels.includes(progress.value.level) ? progress.value.level : 'senior';
  return (
    <Page title={common('name')} class="home">
      <UnfinishedList lessons={catalog?.lessons} />
      <section class="hero">
        <div>
          <h1>{t('title')}</h1>
          <p class="lead">{t('lead')}</p>
          <div class="row ends">
            <label class="field grows">
              {common('your-nickname')}
              <input
                defaultValue={nickname}
                placeholder={t('default-nickname')}
                maxLength={LIMITS.nickname}
                autocomplete="off"
                onInput={(event) =>
                  remember({
                    nickname: event.currentTarget.value.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim(),
                  })
                }
              />
            </label>
            <LanguageField />
          </div>
        </div>
        <figure class="card sample">
          <MarkedText lines={language === 'python' ? PYTHON_SAMPLE : SAMPLE} />
          <figcaption class="muted">{t('sample')}</figcaption>
        </figure>
      </section>

      <div class="ways">
        <section class="card">
          <h2>{t('ai')}</h2>
          <fieldset class="choices">
            <legend class="unseen">{t('ai-level')}</legend>
            {levels.map((option) => (
              <label>
                <input
                  type="radio"
                  name="level"
                  checked={option === level}
                  onChange={() => remember({ level: option })}
                />
                {translatedName(option)}
              </label>
            ))}
          </fieldset>
          <p class="muted">{t(level)}</p>
          <RoomButton primary request={{ settings: { opponents: [level] }, start: true }}>
            {t('race-ai')}
          </RoomButton>
        </section>

        <section class="card">
          <h2>{t('online')}</h2>
          <p class="muted">
            {rich('online-note', {
              daily: linkTo('/daily'),
              profile: linkTo('/profile'),
              language: languageName(DEFAULT_LANGUAGE),
            })}
          </p>
          <EnterButton race="quick">{t('quick')}</EnterButton>
        </section>

        <section class="card">
          <h2>{t('friends')}</h2>
          <JoinForm />
          <p class="muted">{t('friends-note', { limit: LIMITS.racers })}</p>
          <RoomButton request={{}}>{t('make-room')}</RoomButton>
        </section>

        <section class="card">
          <h2>{t('course')}</h2>
          <p class="muted">{t('course-note')}</p>
          <a class="button" href="/learn">
            {t(lessons.length ? 'continue-learning' : 'learn')}
          </a>
        </section>
      </div>
      <DuelOffer />
      <p class="muted">
        {rich('teach', {
          teach: linkTo('/teach'),
          course: linkTo('/course'),
          student: linkTo('/student'),
          limit: LIMITS.learners,
        })}
      </p>
    </Page>
  );
}

function JoinForm(): JSX.Element {
  const [error, setError] = useState('');
  const { input, clear } = useTyped('room code');
  const join = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const code = readCode(input.value);
    if (code.length === STUDENT_KEY_LENGTH) {
      clear();
      setStudentKey(code);
      navigate('/student');
      return;
    }
    if (!new RegExp(`^\\w{${CODE_LENGTH}}$`).test(code)) {
      setError(t('bad-code', { length: CODE_LENGTH }));
      return;
    }
    const open = (address: string): void => {
      clear();
      navigate(address);
    };
    // A class's own link has an invitation after the code, and works where the code alone is refused.
    const invite = input.value.trim().match(/\/c\/\w+\/(\w+)$/)?.[1];
    if (invite) open(`/c/${code}/${invite}`);
    else
      request<{ isClass: boolean; isDuel?: true }>(`rooms/${code}`).then(
        ({ isClass, isDuel }) => open(`/${isClass ? 'c' : isDuel ? 'd' : 'r'}/${code}`),
        (refusal: Error) => setError(refusal.message),
      );
  };
  return (
    <form class="row join" onSubmit={join}>
      <input
        {...input}
        aria-label={t('room-code')}
        placeholder={t('room-code')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button type="submit">{t('join')}</button>
      {error && (
        <span class="error" role="alert">
          {error}
        </span>
      )}
    </form>
  );
}
