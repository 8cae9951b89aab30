import { indentOf, type Lines, sameLines } from '../merge/lines.ts';

/** Which whitespace a kind of file can lose. Line ends, trailing spaces and blank lines always can. */
interface Slack {
  indentation: boolean;
  /** `a+b` is `a + b`. That is not so in a shell script, in YAML or in a CSS selector. */
  punctuation: boolean;
}

const FREE_FORM = /\.([cm]?[jt]sx?|jsonc?|java|kts?|cs|go|rs|php|dart|[ch](pp|xx)?|cc|hh|lua|sql|proto)$/i;
const NESTED_BY_DELIMITERS = /\.(html?|xml|svg|vue|s?css|less|rb|swift|pl|(ba|z)?sh|exs?|gradle|tf|toml)$/i;
const PYTHON = /\.py[iw]?$/i;

/** A quote that is never closed takes the rest of the line, which keeps the search linear. */
const STRING = /(["'`])(?:\\.|(?!\1)[^\\])*\1?/.source;
/** A string, a word, an operator that a space would break, or any other character. */
const TOKEN = new RegExp(String.raw`${STRING}|[\p{L}\p{N}_$]+|\+\+|--|&&|\|\||\*\*|/[/*]|\S`, 'gu');
const STRING_OR_GAP = new RegExp(String.raw`${STRING}|[ \t]+`, 'g');

/** A file of an unknown kind is held to the stricter rules. */
function slackOf(path: string): Slack {
  return {
    indentation: FREE_FORM.test(path) || NESTED_BY_DELIMITERS.test(path),
    punctuation: FREE_FORM.test(path) || PYTHON.test(path),
  };
}

/** Each line without its insignificant whitespace. A blank one becomes empty. */
export function squeezeLines(path: string, lines: Lines): string[] {
  const slack = slackOf(path);
  return lines.map((line) => {
    const content = slack.punctuation
      ? (line.trim().match(TOKEN) ?? []).join(' ')
      : line.trim().replace(STRING_OR_GAP, (found, quote) => (quote ? found : ' '));
    return content && !slack.indentation ? indentOf(line) + content : content;
  });
}

/** Whether two texts differ in nothing but whitespace that means nothing in a file of this name. */
export function sameButForWhitespace(path: string, a: Lines, b: Lines): boolean {
  return sameLines(squeezeLines(path, a).filter(Boolean), squeezeLines(path, b).filter(Boolean));
}
