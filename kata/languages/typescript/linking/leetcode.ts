/** `export --format leetcode`: a plain script that declares the entry at the top level. */
import type { Signature } from "@shared/authoring/call.ts";
import { type Definition, definitionsIn } from "@shared/authoring/loading/entry_names.ts";
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { nodesIn, type Span, spliced } from "@shared/authoring/loading/syntax.ts";
import type { Program } from "acorn";
import { nodeClassesOf, planOf } from "../../calling/plan.ts";
import { preloadedNodes } from "../sources.ts";
import { bundle, declaration } from "./bundle.ts";
import type { Solution } from "./read.ts";
import { missingVariables, plainCode, tidy } from "./script.ts";

/** What LeetCode declares around a script: lodash, its own nodes, and `@datastructures-js`. */
const TAKEN = `_ ListNode TreeNode Node _Node AvlTree AvlTreeNode BinarySearchTree
  BinarySearchTreeNode Deque DirectedGraph DoublyLinkedList DoublyLinkedListNode EnhancedSet Graph
  Heap LinkedList LinkedListNode MaxHeap MaxPriorityQueue MinHeap MinPriorityQueue PriorityQueue
  Queue Stack Trie TrieNode exports module require`.split(/\s+/);

const siteName = (name: string): string => name === "Node" ? "_Node" : name;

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

/**
 * LeetCode declares the problem's node classes, and checks that an answer is made of them. These are
 * the plain copies in some code, by name, each with what takes its place.
 */
function copiesIn(tree: Program, signature: Signature): Map<string, [Span, string]> {
  const copies = new Map<string, [Span, string]>();
  for (const { name, links } of nodeClassesOf(planOf(signature))) {
    const theirs = siteName(name), ours = preloadedNodes(signature)[name];
    for (const one of definitionsIn(tree)) {
      if (![theirs, ours].includes(one.name) || !onlyStores(one, ["val", ...links])) continue;
      copies.set(one.name, [one.statement, one.name === theirs ? "" : `var ${ours} = ${theirs};`]);
    }
  }
  return copies;
}

export async function forLeetCode(signature: Signature, solution: Solution): Promise<string> {
  const { sources, outline, entries, tree } = solution, copies = copiesIn(tree, signature);
  const sites = nodeClassesOf(planOf(signature)).map(({ name }) => siteName(name));
  const links = solution.links.map((link) => ({
    ...link,
    names: link.names.filter((name) => link.from !== "@shared/nodes.ts" || !sites.includes(name)),
  }));
  const withoutCopies = (code: string): string =>
    spliced(code, [...copiesIn(outlineOf(code).parsed!.tree, signature).values()]);
  const library = await bundle(sources, links, {}, withoutCopies);

  const imported = new Set(solution.links.flatMap(({ names }) => names));
  const declared = outline.declared.difference(imported).difference(copies)
    .union(new Set(library?.names)).union(solution.undeclared);
  const own = new Map(entries);
  const clashes = solution.isCommonJs ||
    [...declared].some((name) =>
      own.has(name) ? own.get(name) !== name : TAKEN.includes(name) || name in globalThis
    );
  // A script's `const` is no property of the global object, where a judge may look.
  const toVar = definitionsIn(tree).filter(({ name }) => own.has(name)).flatMap(({ statement }) => {
    const node = ("declaration" in statement && statement.declaration) || statement;
    if (node.type !== "VariableDeclaration") return [];
    return [[{ start: node.start, end: node.start + node.kind.length }, "var"] as [Span, string]];
  });
  const code = missingVariables(solution) + plainCode(solution, [...copies.values(), ...toVar]);
  if (!clashes) {
    const aliases = entries.filter(([name, expression]) => name !== expression)
      .map(([name, expression]) => `\n;var ${name} = ${expression};`);
    return await tidy(declaration(library) + code + aliases.join(""));
  }
  // In a function, the solution's names hide LeetCode's and cannot collide with them.
  const [names, values] = [[...own.keys()], [...own.values()]]
    .map((list) => list.length > 1 ? `[${list}]` : list[0]);
  return await tidy(
    `var ${names} = ((${
      library ? `{ ${library.names} }` : ""
    }) => {\n${code}\n;return ${values};\n})(${library?.value ?? ""});`,
  );
}
