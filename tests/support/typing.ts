import { languageOf } from '@mergerace/shared/languages/languages';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';

/** The same resolution with a line added, so that the judge does not know the text and has to run it. */
export function unknownToJudge(puzzle, lines) {
  const { path } = firstFile(puzzle);
  // Java is not run, so the judge has only the texts that it knows.
  if (languageOf(path).name === 'java') return lines;
  return [
    ...lines,
    { javascript: '// typed', typescript: '// typed', java: '// typed', json: '' }[languageOf(path).name] ??
      '# typed',
  ];
}
