/** @jsxImportSource npm:preact@11.3.0 */
/** CodeMirror, on one open file. */
import { difference } from "../difference.ts";
import { COLOURS, MODES } from "./languages.ts";
import type { OpenFile } from "./open_file.ts";
import { autocompletion, basicSetup, indentWithTab, state, syntax } from "./packages.ts";
import { useEffect, useLayoutEffect, useRef, useState, type View, view, vim } from "./packages.ts";

const { Decoration, EditorView } = view;
const NONCE = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")!.content;
const KEYS = new state.Compartment(), MARK = new state.Compartment();

interface Props {
  file: OpenFile;
  language: string;
  isShown: boolean;
  hasVim: boolean;
  /** The line to mark, and the mark's class. */
  line?: number | null;
  mark: "error-line" | "step-line";
  onLineNumber(line: number): void;
}

function createEditor({ file, language, onLineNumber }: Props): view.EditorView {
  const { support, indent } = MODES.find(({ id }) => id === language)!;
  function click({ state }: view.EditorView, { from }: view.BlockInfo): boolean {
    onLineNumber(state.doc.lineAt(from).number);
    return true;
  }
  const extensions = [
    KEYS.of([]),
    MARK.of([]),
    basicSetup,
    support,
    autocompletion({ activateOnTyping: false }),
    syntax.indentUnit.of(" ".repeat(indent)),
    syntax.syntaxHighlighting(COLOURS),
    view.keymap.of([indentWithTab]),
    view.lineNumbers({ domEventHandlers: { click } }),
    EditorView.lineWrapping,
    EditorView.cspNonce.of(NONCE),
    EditorView.contentAttributes.of({ "aria-label": file.name }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) file.edit(state.doc.toString());
    }),
  ];
  return new EditorView({ doc: file.text, extensions });
}

export function Editor(props: Props): View {
  const { file, isShown, hasVim, line, mark } = props;
  const [editor] = useState(() => createEditor(props)), parent = useRef<HTMLDivElement>(null);
  useEffect(() => parent.current!.append(editor.dom), []);
  // At once, since a key pressed in the old text would undo a save from outside.
  useLayoutEffect(() => {
    const old = editor.state.doc.toString(), changes = difference(old, file.text);
    if (old !== file.text) editor.dispatch({ changes, scrollIntoView: true });
  }, [file.text]);
  useEffect(() => {
    editor.dispatch({ effects: KEYS.reconfigure(hasVim ? vim({ status: true }) : []) });
  }, [hasVim]);
  useEffect(() => {
    const starts = ({ doc }: state.EditorState): number[] =>
      line && line <= doc.lines ? [doc.line(line).from] : [];
    const marks = EditorView.decorations.compute(
      ["doc"],
      (now) => Decoration.set(starts(now).map((at) => Decoration.line({ class: mark }).range(at))),
    );
    const scroll = starts(editor.state).map((at) => EditorView.scrollIntoView(at, { yMargin: 40 }));
    editor.dispatch({ effects: [MARK.reconfigure(marks), ...scroll] });
  }, [line, mark]);
  return <div class="editor" ref={parent} hidden={!isShown} />;
}
