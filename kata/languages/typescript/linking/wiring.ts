/** The statements that connect a file to others, and how to take them out. */
import type { Program } from "acorn";
import type { Outline } from "@shared/authoring/loading/outline.ts";
import { type AnyNode, namesIn, type Span } from "@shared/authoring/loading/syntax.ts";

export interface Import {
  from: string;
  /** The exporter's name may be "default", or "*" for the whole module. */
  names: [local: string, theirs: string][];
}

export interface Wiring {
  /** With only the names that are used as values. */
  imports: (Import & { node: AnyNode })[];
  /** For each exported name, the file's own. */
  exported: Map<string, string>;
  /** The replacements that leave plain declarations in place of the other exports. */
  unexporting: [Span, string][];
}

const nameOf = (node: AnyNode): string =>
  node.type === "Identifier" ? node.name : String("value" in node && node.value);

/** `const a = require("x")` and `const { a, b: c } = require("x")`. */
function required(node: AnyNode): Import | undefined {
  if (node.type !== "VariableDeclaration" || node.declarations.length > 1) return;
  const [{ id, init }] = node.declarations;
  if (init?.type !== "CallExpression" || nameOf(init.callee) !== "require") return;
  if (init.arguments[0]?.type !== "Literal") return;
  const from = nameOf(init.arguments[0]);
  if (id.type === "Identifier") return { from, names: [[id.name, "default"]] };
  const names = id.type !== "ObjectPattern"
    ? []
    : id.properties.flatMap((one): Import["names"] =>
      one.type === "Property" && one.value.type === "Identifier"
        ? [[one.value.name, nameOf(one.key)]]
        : []
    );
  return names.length === namesIn(id).length ? { from, names } : undefined;
}

export function wiringOf(tree: Program, { uses, declared }: Outline): Wiring {
  const wiring: Wiring = { imports: [], exported: new Map(), unexporting: [] };
  const { imports, exported, unexporting } = wiring, used = new Set(uses.map(({ name }) => name));
  for (const node of tree.body) {
    const commonJs = required(node);
    if (commonJs) imports.push({ ...commonJs, node });
    else if (node.type === "ImportDeclaration") {
      const names = node.specifiers.filter(({ local }) => used.has(local.name))
        .map((one): [string, string] => [
          one.local.name,
          "imported" in one ? nameOf(one.imported) : /Default/.test(one.type) ? "default" : "*",
        ]);
      imports.push({ from: nameOf(node.source), names, node });
    } else if (node.type === "ExportAllDeclaration") {
      imports.push({ from: nameOf(node.source), names: [], node });
    } else if (node.type === "ExportDefaultDeclaration") {
      const inner = node.declaration,
        id = inner.type.endsWith("Declaration") && "id" in inner && inner.id;
      const before = { start: node.start, end: node.start + "export default".length };
      exported.set("default", id ? nameOf(id) : "defaultExport");
      unexporting.push([before, id ? "" : "const defaultExport ="]);
      if (!id) unexporting.push([{ start: node.end, end: node.end }, ";"]);
    } else if (node.type === "ExportNamedDeclaration") {
      const { declaration: inner, source, specifiers } = node;
      const passed = specifiers.map((
        one,
      ): [string, string] => [nameOf(one.exported), nameOf(one.local)]);
      const ownName = (name: string): string =>
        name === "default" || declared.has(name) ? `${name}_` : name;
      for (const [name, local] of passed) exported.set(name, source ? ownName(name) : local);
      if (source) {
        imports.push({
          from: nameOf(source),
          names: passed.map(([a, b]) => [ownName(a), b]),
          node,
        });
      } else unexporting.push([{ start: node.start, end: inner?.start ?? node.end }, ""]);
      const ids = !inner ? [] : "declarations" in inner ? inner.declarations : [inner];
      for (const name of ids.flatMap(({ id }) => namesIn(id))) exported.set(name, name);
    }
  }
  return wiring;
}
