/** What a file imports, declares and takes for granted. Nothing is run. */
import type { Identifier } from "acorn";
import { type AnyNode, childrenOf, namesIn, parse, type Parsed } from "./syntax.ts";

export interface Outline {
  /** What it imports or requires by a plain string, types included. */
  specifiers: string[];
  /** Whether it has `import()` or `import.meta`. */
  isDynamic: boolean;
  /** The names of its top level, imported ones too. */
  declared: Set<string>;
  /** Each mention of a variable that no inner scope declares. */
  uses: Identifier[];
  /** The variables that it uses and does not declare. */
  free: Set<string>;
  /** Those of them that it assigns, which only a script may do. */
  undeclared: Set<string>;
  /** Missing if the file does not parse. All the rest is then empty. */
  parsed?: Parsed;
}

interface Scope {
  names: Set<string>;
  outer?: Scope;
  /** Whether a `var` within it goes on to the outer scope. */
  isBlock?: boolean;
}

const BLOCK = /^((Block|For\w*|Switch)Statement|CatchClause|ClassExpression)$/;

function declare(node: AnyNode, scope: Scope): void {
  if (node.type === "VariableDeclaration") {
    while (node.kind === "var" && scope.isBlock) scope = scope.outer!;
    for (const name of node.declarations.flatMap(({ id }) => namesIn(id))) scope.names.add(name);
  } else if (node.type === "ImportDeclaration") {
    for (const { local } of node.specifiers) scope.names.add(local.name);
  } else if (node.type.endsWith("Declaration") && "id" in node && node.id) {
    scope.names.add(namesIn(node.id)[0]);
  }
}

function scopeWithin(node: AnyNode, outer: Scope): Scope {
  const isBlock = BLOCK.test(node.type);
  if (!isBlock && !("params" in node)) return outer;
  const own = node.type.endsWith("Declaration") ? ["params"] : ["params", "param", "id"];
  const patterns = childrenOf(node).filter(([key]) => own.includes(key));
  return { names: new Set(patterns.flatMap(([, part]) => namesIn(part))), outer, isBlock };
}

/** The string in an import, an export or a call of `require`. */
function specifierOf(node: AnyNode): unknown {
  const isRequire = node.type === "CallExpression" && node.callee.type === "Identifier" &&
    node.callee.name === "require";
  const source = isRequire ? node.arguments[0] : "source" in node ? node.source : undefined;
  return source?.type === "Literal" ? source.value : undefined;
}

/** An import of types alone went with the types, so its quoted name is in the text only. */
function typeSpecifiers(text: string, code: string): string[] {
  return [...text.matchAll(/\b(?:from|import\s*\()\s*(["'])(.+?)\1/g)].map(([, , name]) => name)
    .filter((name) => text.split(name).length > code.split(name).length);
}

function outline(text: string, parsed?: Parsed): Outline {
  const top: Scope = { names: new Set() }, specifiers = new Set<string>();
  const mentions: [Identifier, Scope][] = [], assignments: [string, Scope][] = [];
  let isDynamic = false;

  function visit(node: AnyNode, outer: Scope): void {
    if (node.type === "Identifier") return void mentions.push([node, outer]);
    declare(node, outer);
    const specifier = specifierOf(node), scope = scopeWithin(node, outer);
    if (typeof specifier === "string") specifiers.add(specifier);
    if (specifier && node.type.endsWith("Declaration")) return;
    if (node.type === "MetaProperty") return void (isDynamic ||= node.meta.name === "import");
    isDynamic ||= node.type === "ImportExpression";
    const assigns = /^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type);
    for (const [key, child] of childrenOf(node)) {
      if (assigns && key === "left") {
        for (const n of namesIn(child)) assignments.push([n, scope]);
      }
      const isProperty = /^(key|property)$/.test(key) && !("computed" in node && node.computed);
      if (!isProperty && key !== "label" && key !== "exported") visit(child, scope);
    }
  }

  const homeOf = (name: string, scope?: Scope): Scope | undefined =>
    !scope || scope.names.has(name) ? scope : homeOf(name, scope.outer);
  if (parsed) visit(parsed.tree, top);
  const uses = mentions.filter(([{ name }, at]) => (homeOf(name, at) ?? top) === top)
    .map(([node]) => node);
  return {
    specifiers: [...new Set([...specifiers, ...parsed ? typeSpecifiers(text, parsed.code) : []])],
    isDynamic,
    declared: top.names,
    uses,
    free: new Set(uses.map(({ name }) => name)).difference(top.names),
    undeclared: new Set(assignments.filter(([n, at]) => !homeOf(n, at)).map(([name]) => name)),
    parsed,
  };
}

/** One verdict asks about the same few files many times. */
const recent = new Map<string, Outline>(), MOST_KEPT = 8;

export function outlineOf(text: string): Outline {
  if (!recent.has(text) && recent.size >= MOST_KEPT) recent.clear();
  return recent.getOrInsertComputed(text, () => {
    try {
      return outline(text, parse(text));
    } catch {
      return outline(text); // Loading the file will say what is wrong with it.
    }
  });
}
