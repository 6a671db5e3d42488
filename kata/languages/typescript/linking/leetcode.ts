/** `export --format leetcode`: a plain script that declares the entry at the top level. */
import type { Signature } from "@shared/authoring/call.ts";
import { type Definition, definitionsIn } from "@shared/authoring/loading/entry_names.ts";
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { nodesIn, type Span, spliced } from "@shared/authoring/loading/syntax.ts";
import { nodeClassOf } from "@shared/authoring/declaration/node_classes.ts";
import { leavesOf } from "@shared/authoring/declaration/shape.ts";
import { ListNode, TreeNode } from "@shared/nodes.ts";
import { bundle, declaration, isRedundant } from "./bundle.ts";
import type { Solution } from "./read.ts";
import { missingVariables, plainCode, tidy, usesCommonJs } from "./script.ts";

/** What LeetCode declares around a script: lodash, its own nodes, and `@datastructures-js`. */
const TAKEN = `_ ListNode TreeNode Node _Node AvlTree AvlTreeNode BinarySearchTree
  BinarySearchTreeNode Deque DirectedGraph DoublyLinkedList DoublyLinkedListNode EnhancedSet Graph
  Heap LinkedList LinkedListNode MaxHeap MaxPriorityQueue MinHeap MinPriorityQueue PriorityQueue
  Queue Stack Trie TrieNode exports module require`.split(/\s+/);

/** A class that LeetCode declares for this problem. It checks that an answer is made of it. */
interface SiteClass {
  siteName: string;
  /** In shared/nodes.ts. */
  ourName: string;
  fields: string[];
}

function siteClasses(signature: Signature): SiteClass[] {
  const shapes = [signature, ...Object.values(signature.methods ?? {})]
    .flatMap(({ params, result }) => [...params, result]).flatMap(leavesOf);
  return Object.entries({
    ListNode: shapes.includes("linked") && ListNode,
    TreeNode: shapes.includes("tree") && TreeNode,
    _Node: nodeClassOf(signature),
  }).flatMap(([siteName, Ours]) =>
    Ours ? [{ siteName, ourName: Ours.name, fields: Object.keys(new Ours()) }] : []
  );
}

/** Whether a class, or a function in its place, only takes these fields and stores them. */
function onlyStores({ value }: Definition, fields: string[]): boolean {
  const inside = nodesIn(value), functions = inside.filter((node) => "params" in node);
  const members = inside.flatMap((node) =>
    node.type === "PropertyDefinition"
      ? node.key
      : node.type === "MemberExpression" && node.object.type === "ThisExpression"
      ? node.property
      : []
  );
  return functions.length === 1 && functions[0].params.length === fields.length &&
    members.every((member) => "name" in member && fields.includes(member.name));
}

/** The plain copies of LeetCode's classes, each with what takes its place. */
function copiesOf(classes: SiteClass[], definitions: Definition[]): [Definition, string][] {
  return definitions.flatMap((one) =>
    classes.filter(({ siteName, ourName, fields }) =>
      [siteName, ourName].includes(one.name) && onlyStores(one, fields)
    ).map(({ siteName }): [Definition, string] => [
      one,
      siteName === one.name ? "" : `var ${one.name} = ${siteName};`,
    ])
  );
}

const replacing = (copies: [Definition, string][]): [Span, string][] =>
  copies.map(([{ statement }, text]) => [statement, text]);

export async function forLeetCode(signature: Signature, solution: Solution): Promise<string> {
  const { sources, outline, entries, tree } = solution, classes = siteClasses(signature);
  const isSites = (from: string, [local, theirs]: [string, string]): boolean =>
    from === "@shared/nodes.ts" &&
    classes.some((c) => c.siteName === local && c.ourName === theirs);
  const imports = solution.imports.map(({ from, names }) => ({
    from,
    names: names.filter((name) => !isRedundant(from, name) && !isSites(from, name)),
  }));
  const library = await bundle(
    sources,
    imports,
    {},
    (code) =>
      spliced(code, replacing(copiesOf(classes, definitionsIn(outlineOf(code).parsed!.tree)))),
  );

  const definitions = definitionsIn(tree), copies = copiesOf(classes, definitions);
  const imported = new Set(solution.imports.flatMap(({ names }) => names.map(([local]) => local)));
  const declared = outline.declared.difference(imported)
    .difference(new Set(copies.map(([{ name }]) => name)))
    .union(new Set(imports.flatMap(({ names }) => names.map(([local]) => local))))
    .union(solution.undeclared);
  const own = new Map(entries);
  const clashes = usesCommonJs(solution) ||
    [...declared].some((name) =>
      own.has(name) ? own.get(name) !== name : TAKEN.includes(name) || name in globalThis
    );
  // A script's `const` is no property of the global object, where a judge may look.
  const toVar = definitions.filter(({ name }) => own.has(name)).flatMap(({ statement }) => {
    const node = ("declaration" in statement && statement.declaration) || statement;
    if (node.type !== "VariableDeclaration") return [];
    return [[{ start: node.start, end: node.start + node.kind.length }, "var"] as [Span, string]];
  });
  const code = missingVariables(solution) + plainCode(solution, [...replacing(copies), ...toVar]);
  if (!clashes) {
    const aliases = entries.filter(([name, expression]) => name !== expression)
      .map(([name, expression]) => `\n;var ${name} = ${expression};`);
    return await tidy(declaration(library) + code + aliases.join(""));
  }
  // In a function, the solution's names hide LeetCode's and cannot collide with them.
  const [names, values] = [[...own.keys()], [...own.values()]]
    .map((list) => list.length > 1 ? `[${list}]` : list[0]);
  return await tidy(
    `var ${names} = ((${library?.pattern ?? ""}) => {\n${code}\n;return ${values};\n})(${
      library?.value ?? ""
    });`,
  );
}
