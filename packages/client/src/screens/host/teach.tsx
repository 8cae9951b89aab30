import type { ClassRequest, RoundPlan } from '@mergerace/shared/classroom/plan';
import { LIMITS } from '@mergerace/shared/limits';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import { Refusal } from '@mergerace/shared/refusal';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../router.ts';
import { getCatalog, request } from '../../session/api.ts';
import { hostedClasses, setHosted } from '../../session/hosting.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { count } from '../parts/words.ts';
import { type Offer, RoundForm } from './round-form.tsx';

const NEW_ROUND: RoundPlan = {
  title: 'New round',
  notes: '',
  pack: BUILT_IN_PACK,
  puzzles: [],
  concepts: [],
  tiers: [2],
  length: 5,
  seconds: 0,
  scored: true,
  opponent: null,
  hints: true,
  ask: false,
  terminal: false,
};

async function loadOffer(secret: string): Promise<Offer> {
  const [options, { levels }] = await Promise.all([
    request<ClassOptions>('class-options', undefined, { secret }),
    getCatalog(),
  ]);
  return { ...options, levels, secret };
}

export function Teach(): JSX.Element {
  const { value, error } = useFetched(() =>
    loadOffer('').catch((refusal) =>
      refusal instanceof Refusal && refusal.code === 'wrong-secret' ? null : Promise.reject(refusal),
    ),
  );
  const [unlocked, setUnlocked] = useState<Offer | null>(null);
  if (error) return <DeadEnd message={error} />;
  if (value === undefined) return <Loading what="Loading the plans" />;
  const offer = value ?? unlocked;
  const hosted = hostedClasses();
  return (
    <Page title="Run a class" crumb="teach" class="teach">
      <h1>Run a class</h1>
      {hosted.length > 0 && (
        <nav class="row" aria-label="Your classes">
          <span class="muted">Your classes:</span>
          {hosted.map(({ code, title }) => (
            <a class="button small" href={`/host/${code}`}>
              <bdi>{title}</bdi> <code class="muted">{code}</code>
            </a>
          ))}
        </nav>
      )}
      {offer ? <ClassForm offer={offer} /> : <KeyForm onOpen={setUnlocked} />}
    </Page>
  );
}

function KeyForm({ onOpen }: { onOpen: (offer: Offer) => void }): JSX.Element {
  const { busy, error, run } = useAction();
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const secret = String(new FormData(event.currentTarget).get('key'));
    run(() => loadOffer(secret).then(onOpen));
  };
  return (
    <form class="row" onSubmit={submit}>
      <label class="field">
        This server’s key for making classes
        <input name="key" type="password" required />
      </label>
      <button type="submit" class="primary" disabled={busy}>
        Go on
      </button>
      {error}
    </form>
  );
}

function ClassForm({ offer }: { offer: Offer }): JSX.Element {
  const plans = [
    ...offer.plans.map((plan) => ({ ...plan, name: `${plan.minutes} minutes` })),
    {
      name: 'Your own',
      title: 'Merge conflicts',
      summary: 'Choose packs, concepts or single puzzles, round by round.',
      rounds: [NEW_ROUND],
    },
  ];
  const [chosen, choose] = useState(0);
  const [draft, setDraft] = useState<ClassRequest>({
    title: plans[0]?.title ?? '',
    scoring: 'speed',
    rounds: plans[0]?.rounds ?? [],
  });
  const [opened, open] = useState(-1);
  const { busy, error, run } = useAction();
  const { rounds } = draft;
  const setRounds = (changed: RoundPlan[], toOpen = opened): void => {
    setDraft({ ...draft, rounds: changed });
    open(toOpen);
  };

  const create = (): void =>
    run(async () => {
      const { code, hostKey } = await request<{ code: string; hostKey: string }>('classes', draft, offer);
      setHosted(code, { code, hostKey, title: draft.title });
      navigate(`/host/${code}`);
    });

  return (
    <>
      <fieldset class="plans">
        <legend class="unseen">Plan</legend>
        {plans.map(({ name, title, summary, rounds: planned }, index) => (
          <label class="card">
            <input
              type="radio"
              name="plan"
              checked={index === chosen}
              onChange={() => {
                choose(index);
                setDraft({ ...draft, title, rounds: planned });
                open(planned.length === 1 ? 0 : -1);
              }}
            />
            <b>{name}</b>
            <span class="muted">{summary}</span>
          </label>
        ))}
      </fieldset>
      <div class="row ends">
        <label class="field grows">
          Title
          <input
            value={draft.title}
            maxLength={80}
            onInput={(event) => setDraft({ ...draft, title: event.currentTarget.value })}
          />
        </label>
        <label class="field">
          Scoring
          <select
            value={draft.scoring}
            onChange={(event) => setDraft({ ...draft, scoring: event.currentTarget.value as 'speed' })}
          >
            <option value="speed">Accuracy, speed and streak</option>
            <option value="accuracy">Accuracy alone</option>
          </select>
        </label>
        <button type="button" class="primary" disabled={busy} onClick={create}>
          Create the class
        </button>
      </div>
      {error}
      <h2>{count(rounds.length, 'round')}</h2>
      <ol class="stack">
        {rounds.map((round, index) => (
          <RoundForm
            {...{ offer, round, index }}
            opened={index === opened}
            onToggle={() => open(index === opened ? -1 : index)}
            onChange={(change) => setRounds(rounds.with(index, { ...round, ...change }))}
            onRaise={
              index
                ? () => setRounds(rounds.toSpliced(index - 1, 2, round, rounds[index - 1] as RoundPlan), -1)
                : undefined
            }
            onRemove={rounds.length > 1 ? () => setRounds(rounds.toSpliced(index, 1), -1) : undefined}
          />
        ))}
      </ol>
      <p class="row spread">
        <button
          type="button"
          disabled={rounds.length >= LIMITS.rounds}
          onClick={() => setRounds([...rounds, NEW_ROUND], rounds.length)}
        >
          Add a round
        </button>
        <span class="muted">
          Before the day, open the <a href="/test">connection test</a> on a device in the room.
        </span>
      </p>
    </>
  );
}
