import { lockFileOf } from '@mergerace/shared/merge/lock-files';

const FOLDER = /(^|\/)(node_modules|vendor|third_party|dist|generated|__generated__|__snapshots__)\//;
/** Those of tools that `lockFileOf` does not know. */
const LOCK_FILE = /[.-]lock(\.json|\.yaml|file)?$/;
const OUTPUT = /\.(min\.\w+|bundle\.js|map|snap|svg|pb\.\w+|designer\.cs)$|_pb2\.py$/i;
const NOTICE =
  /@generated|do not (edit|modify)|(auto-?|automatically |code )generated|(is|was) generated (by|from)/i;

const HEADER_LINES = 10;
/** Prose may have a paragraph on a line. Longer ones are minified. */
const LONGEST_WRITTEN_LINE = 2000;

export function hasGeneratedName(path: string): boolean {
  return lockFileOf(path) !== undefined || [FOLDER, LOCK_FILE, OUTPUT].some((pattern) => pattern.test(path));
}

export function looksGenerated(text: string): boolean {
  const lines = text.split('\n');
  // A notice stands in a comment. A changelog's entry may use the same words.
  const isNotice = (line: string): boolean =>
    /^\s*(\/[/*]|#|<!--|--|;|"|\.\. |\* *@)|^ \*/.test(line) && NOTICE.test(line);
  return (
    lines.slice(0, HEADER_LINES).some(isNotice) || lines.some((line) => line.length > LONGEST_WRITTEN_LINE)
  );
}
