import { indentOf, type Lines, toText } from '@mergerace/shared/merge/lines';

const STRING_OR_COMMENT = /('''|"""|'|")(?:\\.|[^\\])*?\1|#[^\n]*/gs;

/** Names the first line that Python would refuse for its indentation. Lezer's grammar lets most of those pass. */
export function indentationError(lines: Lines): string | undefined {
  // A string becomes zeros that are joined by backslashes, so that every line keeps its number.
  const code = toText(lines).replace(STRING_OR_COMMENT, (found, quote) =>
    quote ? found.split('\n').fill('0').join('\\\n') : '',
  );
  const blocks = [''];
  let brackets = 0;
  let previous = '';
  for (const [index, line] of code.split('\n').entries()) {
    if (!line.trim()) continue;
    if (!brackets && !previous.endsWith('\\')) {
      const indent = indentOf(line);
      if (previous.endsWith(':')) blocks.push(indent);
      while (indent.length < (blocks.at(-1) ?? '').length) blocks.pop();
      if (indent !== blocks.at(-1)) return `line ${index + 1} is wrongly indented`;
    }
    brackets += line.split(/[([{]/).length - line.split(/[)\]}]/).length;
    previous = line.trimEnd();
  }
}
