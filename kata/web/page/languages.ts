/** The editor's languages: how each is parsed and indented, and how code is coloured. */
import { cpp, highlight, java, javascript, python } from "./packages.ts";

export const MODES = [
  { id: "typescript", name: "TypeScript", support: javascript({ typescript: true }), indent: 2 },
  { id: "python", name: "Python", support: python(), indent: 4 },
  { id: "cpp", name: "C++", support: cpp(), indent: 4 },
  { id: "java", name: "Java", support: java(), indent: 4 },
];

const { tags } = highlight;
export const COLOURS = highlight.tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.string, class: "good" },
  { tag: [tags.number, tags.bool, tags.atom], class: "warn" },
  {
    tag: [tags.typeName, tags.className, tags.meta, tags.definition(tags.variableName)],
    class: "accent",
  },
  { tag: tags.comment, class: "faint" },
]);
