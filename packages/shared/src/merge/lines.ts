/** Lines of text, without their line ends. */
export type Lines = readonly string[];

export function toLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

export function toText(lines: Lines): string {
  return lines.map((line) => `${line}\n`).join('');
}

export function sameLines(a: Lines, b: Lines): boolean {
  return a.length === b.length && a.every((line, index) => line === b[index]);
}

export function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

function commonIndent(lines: Lines): string {
  let least: string | undefined;
  for (const line of lines) {
    const indent = indentOf(line);
    if (indent !== line && indent.length < (least?.length ?? line.length)) least = indent;
  }
  return least ?? '';
}

/** Shifts `lines` as a block, so that they start in the same column as `model`. */
export function indentLike(lines: Lines, model: Lines): string[] {
  const from = commonIndent(lines).length;
  const to = commonIndent(model);
  return lines.map((line) => (line.trim() ? to + line.slice(from) : ''));
}
