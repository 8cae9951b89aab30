import type { Language } from '@mergerace/shared/languages/language';
import type { Fault } from '@mergerace/shared/puzzle/verdict';
import { parse as parseToml, TomlError } from 'smol-toml';
import { parseDocument } from 'yaml';

type Parsed = { data: unknown } | { fault: Fault };
type Reading = { data: unknown } | { cause: string; offset?: number };

/** The value of a data file, or null for any other. A key that stands twice is an error in every format. */
export function parseData(language: Language['data'], text: string): Parsed {
  if (!language) return { data: null };

  const reading = { json: readJson, yaml: readYaml, toml: readToml }[language](text);
  if ('data' in reading) return reading;
  const { cause, offset } = reading;
  const line = offset === undefined ? undefined : text.slice(0, offset).split('\n').length;
  return { fault: { kind: 'syntax', message: `Invalid ${language.toUpperCase()}: ${cause}`, line } };
}

const DUPLICATE = 'a key stands twice';

function readYaml(text: string): Reading {
  const document = parseDocument(text, { prettyErrors: false, merge: true });
  const [error] = document.errors;
  if (error)
    return { cause: error.code === 'DUPLICATE_KEY' ? DUPLICATE : error.message, offset: error.pos[0] };
  try {
    return { data: JSON.parse(JSON.stringify(document.toJS())) };
  } catch {
    return { cause: 'an alias is unknown, contains itself or is used too often' };
  }
}

function readToml(text: string): Reading {
  try {
    return { data: JSON.parse(JSON.stringify(parseToml(text))) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // Below its first line, the message quotes the text around the fault, which may be another chunk's answer.
    const cause = error.message.replace(/^Invalid TOML document: |\n.*/gs, '');
    const offset = text.split('\n', error.line).join('\n').length;
    return { cause: cause.includes('redefine') ? DUPLICATE : cause, offset };
  }
}

function readJson(text: string): Reading {
  const error = jsonError(text);
  if (error) {
    const [, cause = error, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(error) ?? [];
    if (position) return { cause, offset: Number(position) };
    return {
      cause,
      offset: cause.startsWith('Unexpected token') ? offsetOf(error, text) : text.trimEnd().length,
    };
  }
  // JSON.parse lets the second of two keys win in silence.
  const duplicate = parseDocument(text).errors.find(({ code }) => code === 'DUPLICATE_KEY');
  return duplicate ? { cause: DUPLICATE, offset: duplicate.pos[0] } : { data: JSON.parse(text) };
}

function jsonError(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    // JSON.parse quotes the text around the fault, which may be another chunk's answer.
    return (error as Error).message.replace(/, (\.\.\.)?".*$/s, '');
  }
}

/** For an error that names no position: the end of the shortest start of the text that gives it too. */
function offsetOf(error: string, text: string): number {
  let [sound, faulty] = [0, text.length];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >>> 1;
    if (jsonError(text.slice(0, middle)) === error) faulty = middle;
    else sound = middle;
  }
  return sound;
}
