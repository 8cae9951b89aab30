import { isOpen } from '../puzzle/key.ts';
import { judgedOf } from './racer.ts';
import type { Match } from './state.ts';

/** A keyed chunk of the deal. `right` is null if the racer did not get to it, or gave nothing that was recognised. */
export interface FirstTry {
  concepts: readonly string[];
  right: boolean | null;
}

/** Of first tries: how many were right, and how many were made. */
export interface Accuracy {
  right: number;
  tried: number;
}

/** Open chunks are left out. No pick can get one wrong, so they say nothing about the racer. */
export function firstTriesOf({ deal, racers }: Match, racerId: string): FirstTry[] {
  return deal.flatMap(({ key, concepts }, pr) =>
    key.answers.flatMap((answer, index) => {
      const [first] = judgedOf(racers[racerId]?.plays[pr]?.[index]?.attempts ?? []);
      return isOpen(answer) ? [] : [{ concepts, right: first?.report.passed ?? null }];
    }),
  );
}
