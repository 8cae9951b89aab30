import { curatedPuzzle } from './curated.ts';
import { PuzzleFile } from './puzzle-file.ts';

/** A puzzle with one chunk for each list of accepted picks. */
export function puzzleAccepting(accepted, { id = 'fixture', tier = accepted.length > 1 ? 3 : 2 } = {}) {
  const text = (value) =>
    accepted.map((_, index) => `export const v${index} = ${value};\n// ${id} ${index}\n`).join('');
  return curatedPuzzle(
    id,
    PuzzleFile.parse({
      title: `Title of ${id}`,
      tier,
      concepts: ['constants'],
      path: 'values.js',
      base: text(0),
      local: { branch: 'main', message: 'One', text: text(1) },
      remote: { branch: 'topic', message: 'Two', text: text(2) },
      checks: [{ name: 'a check', for: 'local', run: 'secretSource()', expect: 1 }],
      answers: accepted.map((picks, index) => ({
        accepted: picks,
        why: `Why ${index}`,
        hint: `Nudge ${index}`,
      })),
    }),
  );
}
