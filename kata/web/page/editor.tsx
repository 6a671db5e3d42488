/** @jsxImportSource npm:preact@11.3.0 */
/** CodeMirror, on one open file. */
import { MODES } from "./languages.ts";
import type { OpenFile } from "./open_file.ts";
import { autocomplete, commands, highlight, search, state, syntax, view, vim } from "./packages.ts";
import { useEffect, useMemo, useRef, type View } from "./packages.ts";

const { Decoration, EditorView } = view, { Compartment, EditorState } = state;
const NONCE = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")!.content;

export interface LineMark {
  line: number;
  kind: "error" | "step";
}

interface Props {
  file: OpenFile;
  language: string;
  isShown: boolean;
  hasVim: boolean;
  mark?: LineMark;
  onLineNumber(line: number): void;
}

function extensionsFor(language: string): state.Extension {
  const { support, indent } = MODES[language];
  return [
    support,
    syntax.indentUnit.of(" ".repeat(indent)),
    syntax.syntaxHighlighting(highlight.classHighlighter),
    syntax.indentOnInput(),
    syntax.bracketMatching(),
    autocomplete.closeBrackets(),
    autocomplete.autocompletion({ activateOnTyping: false }),
    commands.history(),
    view.drawSelection(),
    EditorView.lineWrapping,
    view.highlightActiveLineGutter(),
    view.highlightSpecialChars(),
    view.keymap.of([
      ...autocomplete.closeBracketsKeymap,
      ...commands.defaultKeymap,
      ...commands.historyKeymap,
      ...search.searchKeymap,
      commands.indentWithTab,
    ]),
    EditorState.allowMultipleSelections.of(true),
    EditorView.cspNonce.of(NONCE),
  ];
}

function marking({ line, kind }: LineMark): state.Extension {
  const decoration = Decoration.line({ class: `${kind}-line` });
  return EditorView.decorations.compute(
    ["doc"],
    ({ doc }) => Decoration.set(line > doc.lines ? [] : decoration.range(doc.line(line).from)),
  );
}

/** The smallest one change from a text to another, so that the cursor stays where it is. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  let from = 0, end = 0;
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (from + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: text.slice(from, text.length - end) };
}

export function Editor(props: Props): View {
  const { file, language, isShown, hasVim, mark } = props;
  const parent = useRef<HTMLDivElement>(null), latest = useRef(props);
  const [keys, marks] = useMemo(() => [new Compartment(), new Compartment()], []);
  latest.current = props;
  const editor = useMemo(() =>
    new EditorView({
      doc: file.text,
      extensions: [
        keys.of([]),
        marks.of([]),
        extensionsFor(language),
        EditorView.contentAttributes.of({ "aria-label": file.name }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) file.edit(state.doc.toString());
        }),
        view.lineNumbers({
          domEventHandlers: {
            click({ state }, { from }): boolean {
              latest.current.onLineNumber(state.doc.lineAt(from).number);
              return true;
            },
          },
        }),
      ],
    }), []);

  useEffect(() => {
    parent.current!.append(editor.dom);
    return () => editor.destroy();
  }, []);
  useEffect(() => {
    const old = editor.state.doc.toString();
    if (old !== file.text) {
      editor.dispatch({ changes: difference(old, file.text), scrollIntoView: true });
    }
  }, [file.text]);
  useEffect(() => {
    editor.dispatch({ effects: keys.reconfigure(hasVim ? vim({ status: true }) : []) });
  }, [hasVim]);
  useEffect(() => {
    const { doc } = editor.state;
    const scroll = mark && mark.line <= doc.lines
      ? [EditorView.scrollIntoView(doc.line(mark.line).from, { yMargin: 40 })]
      : [];
    editor.dispatch({ effects: [marks.reconfigure(mark ? marking(mark) : []), ...scroll] });
  }, [mark?.line, mark?.kind]);
  return <div class="editor" ref={parent} hidden={!isShown} />;
}
