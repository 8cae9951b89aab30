import type { Lines } from '../merge/lines.ts';
import type { Versions } from '../merge/merge.ts';
import type { StrategyName } from './confidence.ts';
import type { Survey } from './survey.ts';

export interface Proposal {
  strategy: StrategyName;
  lines: Lines;
  reason: string;
}

/** Proposes a resolution, or nothing where it does not apply. */
export type Strategy = (chunk: Versions, file: Survey) => Proposal | undefined;
