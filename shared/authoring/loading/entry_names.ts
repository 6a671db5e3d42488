/** Finds the entry in a solution that calls it by another name than the problem does. */
import type { Program } from "acorn";
import type { Signature } from "../call.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { type AnyNode, nodesIn } from "./syntax.ts";

/** A function or a class at the top level. */
export interface Definition {
  name: string;
  value: AnyNode;
  statement: AnyNode;
}

export function definitionsIn(tree: Program): Definition[] {
  return tree.body.flatMap((statement) => {
    const node = ("declaration" in statement && statement.declaration) || statement;
    const pairs = node.type === "VariableDeclaration"
      ? node.declarations.map(({ id, init }) => [id, init])
      : [["id" in node ? node.id : undefined, node]];
    return pairs.flatMap(([id, value]) =>
      id?.type === "Identifier" && value && /Function|Class/.test(value.type)
        ? [{ name: id.name, value, statement }]
        : []
    );
  });
}

/** How many arguments a function can take. */
function arityOf({ value }: Definition): number {
  if (!("params" in value)) return -1;
  return value.params.at(-1)?.type === "RestElement" ? Infinity : value.params.length;
}

/** In a class's body, or as `Name.prototype.method`. */
function hasMethod({ name, value }: Definition, method: string, { parsed }: Outline): boolean {
  return parsed!.code.includes(`${name}.prototype.${method}`) ||
    nodesIn(value).some((node) =>
      "key" in node && node.key.type === "Identifier" && node.key.name === method
    );
}

/** Those that fit the signature, less the helpers, which another definition uses. */
function candidatesIn(outline: Outline, { params, methods, decoder }: Signature): Definition[] {
  const all = definitionsIn(outline.parsed!.tree).filter(({ name }) =>
    !/^(List|Tree|_)?Node$/.test(name)
  );
  const passed = decoder ? 1 : params.filter((shape) => shape !== "cycle-at").length;
  const fitting = all.filter((one) =>
    methods
      ? Object.keys(methods).every((method) => hasMethod(one, method, outline))
      : arityOf(one) >= passed
  );
  // A function with no parameters, such as a `main`, only tries the entry out.
  const users = all.filter((one) => arityOf(one) !== 0);
  return fitting.filter((one) =>
    !outline.uses.some(({ name, start }) =>
      name === one.name &&
      users.some(({ value }) => value !== one.value && value.start <= start && start < value.end)
    )
  );
}

/**
 * The solution's own names for the entry and, in a pair, for the decoder. Each is the problem's name,
 * unless the file lacks that and only one definition can be meant.
 */
export function entryNames(text: string, signature: Signature): string[] {
  const outline = outlineOf(text), { declared, undeclared, free, parsed } = outline;
  const { entry, decoder } = signature;
  const hasDefault = free.has("module") ||
    parsed?.tree.body.some(({ type }) => type === "ExportDefaultDeclaration");
  return (decoder ? [entry, decoder] : [entry]).map((wanted) => {
    if (!parsed || hasDefault || declared.has(wanted) || undeclared.has(wanted)) return wanted;
    const found = candidatesIn(outline, signature)
      .filter(({ name }) => !decoder || /^de/i.test(name) === (wanted === decoder));
    const exported = found.filter(({ statement }) => statement.type.startsWith("Export"));
    return [found, exported].find(({ length }) => length === 1)?.[0].name ?? wanted;
  });
}
