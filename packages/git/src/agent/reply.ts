import { type Lines, sameLines, toLines } from '@mergerace/shared/merge/lines';
import { findMarker } from '@mergerace/shared/merge/markers';
import { type Chunk, chunksOf, type Region } from '@mergerace/shared/merge/merge';
import type { Suggestion } from '@mergerace/shared/resolver/suggestion';
import { z } from 'zod';
import { contextBetweenChunks } from './context.ts';
import { excerpt } from './excerpt.ts';
import { readWholeFile } from './whole-file.ts';

const Answer = z.object({
  resolutions: z.array(z.string('must be text'), 'must be a list'),
  // An answer that claims no confidence is unsure.
  confidence: z.number('must be a number').min(0, 'is under 0').max(1, 'is over 1').default(0),
  reasoning: z.string().catch(''),
});

const REFUSAL =
  /^\s*(?:(?:I['’]m|I am) (?:sorry|afraid|unable|not able)|I (?:can['’]?t|cannot|won['’]t|will not|apologi[sz]e|must decline)|Sorry,|As an AI)/i;
const LONG_MARKER = /^\s*(?:<{8,}|>{8,})(?:\s|$)/;
const CONTROLS = /(?!\t)[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;
const FENCE = /^(?:`{3,}|~{3,})/;
/** Bounds the search in a reply that is full of unclosed braces. */
const MAX_FALSE_STARTS = 50;

/** One suggestion for each chunk. Throws, with the cause, at a reply that cannot be trusted. */
export function readReply(reply: string, regions: readonly Region[]): Suggestion[] {
  const { resolutions, confidence, reason } = understand(reply, regions);
  const [chunks, contexts] = [chunksOf(regions), contextBetweenChunks(regions)];
  if (resolutions.length !== chunks.length)
    throw new Error(
      `The number of resolutions in the agent's reply is ${resolutions.length}, not ${chunks.length}.`,
    );
  return chunks.map((chunk, index) => {
    const lines = unfenced(resolutions[index] ?? [], chunk);
    const fault = faultOf(lines, chunk, contexts[index] ?? [], contexts[index + 1] ?? []);
    if (fault) throw new Error(`The agent ${fault}`);
    return { lines, confidence, strategy: 'agent', reason };
  });
}

function understand(reply: string, regions: readonly Region[]) {
  const found = findAnswer(reply, regions);
  if (found) {
    const { data, error } = Answer.safeParse(found);
    if (!data) {
      const faults = error.issues.map(({ path, message }) => `${path.join('.')} ${message}`);
      throw new Error(`The agent's answer is malformed: ${excerpt(faults.join('; '))}.`);
    }
    const reason = excerpt(data.reasoning) || 'The agent gave no reason.';
    return { resolutions: data.resolutions.map(toLines), confidence: data.confidence, reason };
  }

  const resolutions = readWholeFile(reply, regions);
  if (resolutions)
    return { resolutions, confidence: 0, reason: 'The agent sent the whole file, and no confidence.' };
  if (!reply.trim()) throw new Error("The agent's reply is empty.");
  if (REFUSAL.test(reply)) throw new Error(`The agent refused: ${excerpt(reply)}`);
  throw new Error(
    `The agent's reply is neither the JSON asked for nor the whole file with its context unchanged: ${excerpt(reply)}`,
  );
}

/** The last JSON object with resolutions, whatever surrounds it. An object that the file itself holds is skipped. */
function findAnswer(reply: string, regions: readonly Region[]): object | undefined {
  const squeezed = (text: string) => text.replace(/\s+/g, '');
  const versions = (['base', 'local', 'remote'] as const).map((version) =>
    squeezed(regions.flatMap((region) => region[version]).join('')),
  );
  const start = /\{\s*"/g;
  let answer: object | undefined;
  for (let falseStarts = 0, match = start.exec(reply); match; match = start.exec(reply)) {
    const text = reply.slice(match.index, endOfObject(reply, match.index));
    try {
      const value = JSON.parse(text);
      start.lastIndex = match.index + text.length;
      if ('resolutions' in value && !versions.some((version) => version.includes(squeezed(text))))
        answer = value;
    } catch {
      if (++falseStarts > MAX_FALSE_STARTS) break;
    }
  }
  return answer;
}

function endOfObject(text: string, start: number): number {
  for (let at = start, depth = 0, quoted = false; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return text.length;
}

/** Some models fence the text inside the JSON too. */
function unfenced(lines: Lines, { local, remote }: Chunk): Lines {
  const isFence = (line = '') => FENCE.test(line);
  const wrapped = lines.length > 1 && isFence(lines[0]) && isFence(lines.at(-1));
  return wrapped && ![...local, ...remote].some(isFence) ? lines.slice(1, -1) : lines;
}

/** Only lines that neither side has are checked: a file may itself hold what looks like a marker or a refusal. */
function faultOf(lines: Lines, chunk: Chunk, above: Lines, below: Lines): string | undefined {
  const own = new Set([...chunk.local, ...chunk.remote]);
  const added = lines.filter((line) => !own.has(line));
  if (findMarker(added) >= 0 || added.some((line) => LONG_MARKER.test(line))) return 'left conflict markers.';

  const sidesSoundLikeRefusal = [...own].some((line) => REFUSAL.test(line));
  const refusal = sidesSoundLikeRefusal ? undefined : added.find((line) => REFUSAL.test(line));
  if (refusal) return `refused: ${excerpt(refusal)}`;

  const usual = new Set([...own].join('').match(CONTROLS));
  if (added.some((line) => line.match(CONTROLS)?.some((control) => !usual.has(control))))
    return 'put control characters into the file.';

  const repeats = (edge: Lines, part: Lines) =>
    sameLines(edge, part) && edge.some((line) => /[\p{L}\p{N}]/u.test(line) && !own.has(line));
  const [top, bottom] = [above.slice(-2), below.slice(0, 2)];
  if (
    repeats(top, lines.slice(0, top.length)) ||
    repeats(above, lines.slice(0, above.length)) ||
    repeats(bottom, lines.slice(-bottom.length)) ||
    repeats(below, lines.slice(-below.length))
  )
    return 'repeated the context, which would then stand twice in the file.';
  return undefined;
}
