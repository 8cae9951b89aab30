import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  defineLanguageFacet,
  indentOnInput,
  indentService,
  indentUnit,
  Language,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Parser } from '@lezer/common';
import type { Language as FileLanguage } from '@mergerace/shared/languages/language';
import { VERSIONS } from '@mergerace/shared/merge/merge';
import { hangingIndent } from './hanging.ts';
import { markedParts } from './marked-parts.ts';
import { highlighter, TOKENS } from './syntax.ts';

export interface EditorOptions {
  parent: HTMLElement;
  text: string;
  /** Its name for a screen reader. */
  label: string;
  /** Absent for plain text. */
  parser: Parser | undefined;
  language: FileLanguage;
  /** Where the cursor starts, if not at the end. */
  cursor?: number;
  /** For writing whole programs. Tab then indents, so `onCancel` has to let the focus out. */
  tabIndents?: boolean;
  onChange(text: string): void;
  onSubmit(): void;
  /** An editor that can be cancelled stands alone, and takes the focus. Any other is one field of a form. */
  onCancel?(): void;
}

export interface CodeEditor {
  setText(text: string): void;
  focus(): void;
  setLanguage(language: FileLanguage, parser: Parser | undefined): void;
  destroy(): void;
}

const THEME = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
  '.cm-content': { caretColor: 'var(--text)', minHeight: 'var(--editor-height, 0)' },
  '.cm-gutters': { minWidth: '28px', border: 'none', background: 'none', color: 'var(--muted)' },
  ...Object.fromEntries(TOKENS.map((token) => [`.${token}`, { color: `var(--code-${token})` }])),
  ...Object.fromEntries(
    VERSIONS.map((version) => [
      `.cm-line.${version}`,
      { background: `color-mix(in srgb, var(--${version}) 12%, transparent)` },
    ]),
  ),
  '.cm-line.marker, .cm-line.marker *': { color: 'var(--yellow)' },
});

/** The sides of a conflict are tinted, and a wrapped line keeps its depth, which in Python has a meaning. */
const LINE_LOOKS = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    markedParts([...doc.iterLines()]).map((part, index) => {
      const { from, text } = doc.line(index + 1);
      return Decoration.line({
        class: part,
        attributes: { style: `text-indent: ${hangingIndent(text)}` },
      }).range(from);
    }),
  ),
);

/** In a shadow root, Firefox does not delete a selection that spans several tokens when text is typed over it. */
const TYPING_REPLACES_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

/** A chunk starts in the middle of its file, so a grammar cannot tell how deep it is. The line above can. */
function keepIndentation(opensBlock: RegExp): Extension {
  return indentService.of((context, position) => {
    const { text } = context.lineAt(position, -1);
    return context.lineIndent(position, -1) + (opensBlock.test(text) ? context.unit : 0);
  });
}

function languageSupport(language: FileLanguage, parser: Parser | undefined, text: string): Extension {
  const colours = parser ? new Language(defineLanguageFacet(), parser) : [];
  return [
    language.grammar === 'JavaScript' ? javascriptLanguage : colours,
    indentUnit.of(/^\t/m.test(text) ? '\t' : (language.indent ?? '  ')),
    language.opensBlock ? keepIndentation(language.opensBlock) : [],
  ];
}

/** CodeMirror, which is loaded only for those who type. Tab is left to move the focus, and Ctrl+] indents. */
export function createEditor({
  parent,
  text,
  label,
  parser,
  language,
  cursor = text.length,
  tabIndents,
  onChange,
  onSubmit,
  onCancel,
}: EditorOptions): CodeEditor {
  const bind = (key: string, act: () => void) => ({ key, preventDefault: true, run: () => act() ?? true });
  // After a race's worth of Ctrl+R, a stray one should not reload the page.
  const ownKeys = onCancel
    ? [bind('Escape', onCancel), bind('Ctrl-r', () => {}), bind('Ctrl-l', () => {})]
    : [];
  const support = new Compartment();
  const view = new EditorView({
    // In a shadow root CodeMirror adds its styles as a sheet, which a strict content security policy allows.
    parent: parent.shadowRoot ?? parent.attachShadow({ mode: 'open' }),
    doc: text,
    selection: { anchor: cursor },
    scrollTo:
      cursor < text.length ? EditorView.scrollIntoView(cursor, { y: 'nearest', yMargin: 120 }) : undefined,
    extensions: [
      keymap.of(tabIndents ? [indentWithTab] : []),
      keymap.of([bind('Ctrl-Enter', onSubmit), bind('Mod-Enter', onSubmit), ...ownKeys]),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      support.of(languageSupport(language, parser, text)),
      syntaxHighlighting(highlighter),
      [history(), lineNumbers(), bracketMatching(), indentOnInput()],
      EditorView.lineWrapping,
      THEME,
      LINE_LOOKS,
      TYPING_REPLACES_SELECTION,
      EditorView.contentAttributes.of({
        'aria-label': label,
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  if (onCancel) view.focus();
  return {
    setText(insert) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection: { anchor: insert.length },
      });
      if (onCancel) view.focus();
    },
    setLanguage(...chosen) {
      view.dispatch({ effects: support.reconfigure(languageSupport(...chosen, view.state.doc.toString())) });
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
