import type { AnswerGroup, ChunkDebrief, Debrief } from '@mergerace/shared/classroom/debrief';
import type { Chunk } from '@mergerace/shared/merge/merge';
import { chunksIn } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import { Checks } from '../parts/checks.tsx';
import { Code } from '../parts/code.tsx';
import { Prose } from '../parts/prose.tsx';
import { ChunkSides, Commits } from '../parts/sides.tsx';
import { PICK_NAMES } from '../parts/words.ts';

/** The projector shows the commonest typed answers only. */
const MOST_PROJECTED = 3;

type OnRule = (chunk: number, group: number, accepted: boolean) => void;

/** How the class answered one puzzle, without names. Only the host's console has `onRule`. */
export function DebriefView({
  debrief,
  onRule,
  projected,
}: {
  debrief: Debrief;
  onRule?: OnRule;
  projected?: boolean;
}): JSX.Element {
  return (
    <div class="stack debrief">
      <h2>
        {debrief.pr + 1} · {debrief.title} <span class="muted">· first tries, no names</span>
      </h2>
      <Commits puzzle={debrief} />
      {chunksIn(debrief).map((chunk, index) => (
        <ChunkAnswers {...{ debrief, chunk, index, onRule, projected }} />
      ))}
    </div>
  );
}

interface ChunkProps {
  debrief: Debrief;
  chunk: Chunk;
  index: number;
  onRule?: OnRule;
  projected?: boolean;
}

function ChunkAnswers({
  debrief: { chunks, path, kind },
  chunk,
  index,
  onRule,
  projected,
}: ChunkProps): JSX.Element {
  const { groups, answer, why } = chunks[index] as ChunkDebrief;
  const typed = groups.filter(({ pick }) => !pick);
  const [mistake] = groups
    .filter(({ right, firstTries }) => !right && firstTries)
    .sort((a, b) => b.firstTries - a.firstTries);
  const typedBar = (right: boolean) => {
    const alike = typed.filter((group) => group.right === right);
    const tries = alike.reduce((sum, { firstTries }) => sum + firstTries, 0);
    return tries ? [{ name: 'Typed', tries, right, worst: alike.some((group) => group === mistake) }] : [];
  };
  const bars = [
    ...groups.flatMap((group) =>
      group.pick
        ? [
            {
              name: PICK_NAMES[group.pick],
              tries: group.firstTries,
              right: group.right,
              worst: group === mistake,
            },
          ]
        : [],
    ),
    ...[true, false].flatMap(typedBar),
  ];
  const most = Math.max(1, ...bars.map(({ tries }) => tries));

  return (
    <section class="chunk-answers">
      {chunks.length > 1 && <h3>Conflict {index + 1}</h3>}
      {kind !== 'broken' && <ChunkSides chunk={chunk} path={path} />}
      <div class="stack">
        <dl class="bars">
          {bars.map(({ name, tries, right, worst }) => (
            <>
              <dt>{name}</dt>
              <dd>
                <span
                  class={`bar ${right ? 'good' : worst ? 'bad' : ''}`}
                  style={{ width: `${(55 * tries) / most}%` }}
                />
                <b>{tries}</b>{' '}
                <span class="muted">{right ? '✓ right' : worst ? '✗ commonest mistake' : '✗'}</span>
              </dd>
            </>
          ))}
        </dl>
        <p>
          <Prose text={why} />
        </p>
      </div>
      <div class="stack">
        <div class="figures">
          {mistake && (
            <figure class="wrong">
              <figcaption>What the commonest mistake breaks</figcaption>
              <Code lines={mistake.lines} path={path} />
              {mistake.report && <Checks report={mistake.report} failuresOnly />}
            </figure>
          )}
          <figure class="right">
            <figcaption>A right resolution</figcaption>
            <Code lines={answer} path={path} />
          </figure>
        </div>
      </div>
      {typed.length > 0 && (
        <div class="figures typed-answers">
          {typed.slice(0, projected ? MOST_PROJECTED : undefined).map((group) => (
            <TypedAnswer
              key={group.id}
              group={group}
              path={path}
              onRule={onRule && ((accepted) => onRule(index, group.id, accepted))}
            />
          ))}
        </div>
      )}
    </section>
  );
}

function TypedAnswer({
  group,
  path,
  onRule,
}: {
  group: AnswerGroup;
  path: string;
  onRule?: (accepted: boolean) => void;
}): JSX.Element {
  const { right, accepted, firstTries, laterTries, lines, report } = group;
  return (
    <figure class={right ? 'right' : 'wrong'}>
      <figcaption class="row spread">
        {accepted ? '✓ Accepted by the host' : right ? '✓ Typed' : '✗ Typed'} · {firstTries} at first
        {laterTries > 0 && `, ${laterTries} as a fix`}
        {onRule && (accepted || !right) && (
          <button type="button" class="small" onClick={() => onRule(!accepted)}>
            {accepted ? 'Take it back' : 'Accept as right'}
          </button>
        )}
      </figcaption>
      <Code lines={lines} path={path} />
      {!right && report && <Checks report={report} failuresOnly />}
    </figure>
  );
}
