import { languageOf } from '@mergerace/shared/puzzle/language';
import type { Fault } from '@mergerace/shared/puzzle/report';
import { LineCounter, parseDocument } from 'yaml';

type Parsed = { data: unknown } | { fault: Fault };

/** The value of a JSON or YAML file, or null for any other. A key that stands twice is an error in both. */
export function parseData(path: string, text: string): Parsed {
  const language = languageOf(path);
  if (language !== 'json' && language !== 'yaml') return { data: null };

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const syntaxError = (cause: string, offset?: number): Parsed => ({
    fault: {
      kind: 'syntax',
      message: `Invalid ${language.toUpperCase()}: ${cause}`,
      line: offset === undefined ? undefined : lineCounter.linePos(offset).line,
    },
  });

  const [problem] = document.errors;
  if (problem)
    return syntaxError(
      problem.code === 'DUPLICATE_KEY' ? 'a key stands twice' : problem.message,
      problem.pos[0],
    );
  try {
    // The round trip refuses an alias that contains itself.
    return { data: JSON.parse(language === 'json' ? text : JSON.stringify(document.toJS())) };
  } catch (error) {
    // JSON.parse quotes the text around the fault, which may be another chunk's answer.
    const { message } = error as Error;
    const position = /at position (\d+)/.exec(message)?.[1];
    return syntaxError(
      message.replace(/( in JSON at|, (\.\.\.)?").*$/s, ''),
      position ? Number(position) : undefined,
    );
  }
}
