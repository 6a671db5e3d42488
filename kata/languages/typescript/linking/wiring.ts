/** The statements that connect a file to others, and how to take them out. */
import type { Outline } from "@shared/authoring/loading/outline.ts";
import { type AnyNode, namesIn, type Parsed, type Span } from "@shared/authoring/loading/syntax.ts";

/** An import, an export from another file, or `const … = require("…")`. */
export interface Link {
  statement: string;
  from: string;
  /** What it brings in or passes on, less the imports that are only types. */
  names: string[];
}

export interface Wiring {
  links: (Link & { node: AnyNode })[];
  /** For each name that it exports of its own, the variable. */
  exported: Map<string, string>;
  /** The replacements that leave plain declarations in place of those exports. */
  unexporting: [Span, string][];
  isCommonJs: boolean;
}

const nameOf = (node: AnyNode): string =>
  node.type === "Identifier" ? node.name : String("value" in node && node.value);

function linkIn(node: AnyNode, { uses }: Outline): Omit<Link, "statement"> | undefined {
  if ("source" in node && node.source) {
    const names = ("specifiers" in node ? node.specifiers : []).flatMap((one) =>
      "exported" in one
        ? nameOf(one.exported)
        : uses.find(({ name }) => name === one.local.name)?.name ?? []
    );
    return { from: nameOf(node.source), names: names.filter((name) => name !== "default") };
  }
  if (node.type !== "VariableDeclaration" || node.declarations.length > 1) return;
  const [{ id, init }] = node.declarations;
  if (init?.type !== "CallExpression" || nameOf(init.callee) !== "require") return;
  if (init.arguments[0]?.type === "Literal") {
    return { from: nameOf(init.arguments[0]), names: namesIn(id) };
  }
}

export function wiringOf({ code, tree }: Parsed, outline: Outline): Wiring {
  const isCommonJs = outline.free.has("module") || outline.free.has("exports");
  const wiring: Wiring = { links: [], exported: new Map(), unexporting: [], isCommonJs };
  const { links, exported, unexporting } = wiring;
  for (const node of tree.body) {
    const link = linkIn(node, outline), { start, end } = node;
    if (link) links.push({ ...link, node, statement: code.slice(start, end) });
    else if (node.type === "ExportDefaultDeclaration") {
      const inner = node.declaration,
        id = inner.type.endsWith("Declaration") && "id" in inner && inner.id;
      exported.set("default", id ? nameOf(id) : "defaultExport");
      unexporting.push([
        { start, end: start + "export default".length },
        id ? "" : "const defaultExport =",
      ]);
      if (!id) unexporting.push([{ start: end, end }, ";"]);
    } else if (node.type === "ExportNamedDeclaration") {
      const { declaration: inner, specifiers } = node;
      unexporting.push([{ start, end: inner?.start ?? end }, ""]);
      for (const one of specifiers) exported.set(nameOf(one.exported), nameOf(one.local));
      const declared = !inner ? [] : "declarations" in inner ? inner.declarations : [inner];
      for (const name of declared.flatMap(({ id }) => namesIn(id))) exported.set(name, name);
    }
  }
  return wiring;
}
