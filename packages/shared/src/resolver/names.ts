import type { Lines } from '../merge/lines.ts';

const NAME = /(?<![\w$.])[A-Za-z_$][\w$]*/g;
const DECLARATION = /\b(?:const|let|var|function|class|def|fn|func|type)\s+([A-Za-z_$][\w$]*)/g;

export function namesUsed(lines: Lines): Set<string> {
  return new Set(lines.flatMap((line) => line.replace(/(?:^|\s)(?:\/\/|# ).*/, '').match(NAME) ?? []));
}

export function namesDeclared(lines: Lines): Set<string> {
  return new Set(lines.flatMap((line) => [...line.matchAll(DECLARATION)].flatMap((match) => match[1] ?? [])));
}
