import type { Graph } from '@mergerace/shared/lesson/lesson';
import type { JSX } from 'preact';
import { t } from '../../i18n/learn.ts';
import { versionName } from '../parts/words.ts';

/** Two branches parting at a base, and the merge or the replayed commit that git is trying to make. */
export function CommitGraph({ graph: { base, local, remote, replayed } }: { graph: Graph }): JSX.Element {
  const goal = t(replayed ? 'graph-replayed' : 'graph-merge');
  const description = t('graph', {
    base,
    local: local.branch,
    localCommit: local.commit,
    remote: remote.branch,
    remoteCommit: remote.commit,
    replayed: Boolean(replayed),
  });
  const endY = replayed ? 62 : 100;
  return (
    <svg class="card graph" viewBox="-30 0 500 200" role="img" aria-label={description}>
      <path class="local" d="M60 100C140 100 130 62 220 62" />
      <path class="remote" d="M60 100C140 100 130 138 220 138" />
      <path class="local pending" d={`M220 62C310 62 310 ${endY} 400 ${endY}`} />
      <path
        class="remote pending"
        d={replayed ? 'M236 138C330 138 380 120 396 78' : 'M220 138C310 138 310 100 400 100'}
      />
      <g class="base">
        <circle cx="60" cy="100" r="9" />
        <text x="60" y="76" class="name">
          {versionName('base')}
        </text>
        <text x="60" y="132">
          {base}
        </text>
      </g>
      <g class="local">
        <circle cx="220" cy="62" r="9" />
        <text x="220" y="22" class="name">
          {versionName('local')} · {local.branch}
        </text>
        <text x="220" y="42">
          {local.commit}
        </text>
      </g>
      <g class="remote">
        <circle cx="220" cy="138" r="9" />
        <text x="220" y="168" class="name">
          {versionName('remote')} · {remote.branch}
        </text>
        <text x="220" y="188">
          {remote.commit}
        </text>
      </g>
      <g class="goal">
        <circle cx="400" cy={endY} r="12" />
        <text x="400" y={endY + 5} class="name">
          ?
        </text>
        <text x="400" y={endY - 22} class="name">
          {goal}
        </text>
      </g>
    </svg>
  );
}
