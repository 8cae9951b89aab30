/** What can run a file's checks. The server starts each by this name. */
export type RuntimeName = 'javascript' | 'python';

/** A tree-sitter grammar. The syntax package loads each by this name. */
export type ParserName =
  | 'javascript'
  | 'typescript'
  | 'tsx'
  | 'json'
  | 'yaml'
  | 'toml'
  | 'python'
  | 'go'
  | 'rust'
  | 'java'
  | 'ruby'
  | 'php'
  | 'c'
  | 'css';

/** What the generator needs to write a language. Each function gives the source of a check that reads `file.text`. */
export interface Writing {
  commentMark: string;
  /** Between code and a comment on the same line. */
  commentGap: string;
  functionWord: string;
  /** How often the code, without its comments, has this variable. `pattern` matches the variable in JavaScript. */
  countMentions: (name: string, pattern: RegExp) => string;
  hasLine: (trimmed: string) => string;
  hasCommentAbove: (trimmed: string) => string;
  /** How often a constant is set. Only a language that lets it be set twice needs this. */
  countAssignments?: (name: string) => string;
}

/** All that the product knows about a language. */
export interface Language {
  name: string;
  /** In lower case, without the first dot. Where two fit a file, as `d.ts` and `ts` do, the longer wins. */
  extensions: string[];
  /** For files that no extension fits. It is tried on the name in lower case, without the folders. */
  fileNames?: RegExp;
  /** Data files that only this language's projects have. It is tried as `fileNames` is. */
  projectFiles?: RegExp;
  /** Starts the ids of its built-in puzzles. */
  idPrefix?: string;
  /** The resolver chooses its strategies by this. */
  kind: 'code' | 'data' | 'prose';
  /**
   * Whitespace that means nothing: at the start of a line, or around punctuation, as between `a+b` and `a + b`.
   * Line ends, trailing spaces and blank lines mean nothing in any language.
   */
  ignoredSpace: ('indentation' | 'punctuation')[];
  /** CodeMirror's name for the grammar that colours it. Without one, CodeMirror guesses from the file's name. */
  grammar?: string;
  /** One level of indentation in the editor, if that is not two spaces. */
  indent?: string;
  /** Where indentation is meaning: the lines after which the editor goes one level deeper. After others it stays. */
  opensBlock?: RegExp;
  parser?: ParserName;
  /** Loads the file as a program. Without one, checks are JavaScript that reads the file. */
  runtime?: RuntimeName;
  /** The format in which checks read the file as `file.data`. */
  data?: 'json' | 'yaml' | 'toml';
  /** The first pack format in which `runtime` and `data` apply, if that is not format 1. */
  checkedSince?: number;
  /** Only a language that has this can have snippets. */
  writing?: Writing;
  /** Files of the same language that differ in some of the above. */
  dialects?: (Partial<Language> & Pick<Language, 'extensions'>)[];
}
