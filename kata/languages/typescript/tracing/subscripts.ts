/** Where a solution indexes its variables. */
import { type AnyNode, nodesIn, type Parsed } from "@shared/authoring/loading/syntax.ts";
import type { Subscript } from "../../trace.ts";

/** Methods whose arguments are places in their object. */
const TAKES_INDEX = /^(at|charAt|charCodeAt|codePointAt|get|cell|neighbours[48])$/;

/** What a node indexes, and with what. A loop that is given the index counts too. */
function indexing(node: AnyNode): [AnyNode, AnyNode[]] | undefined {
  if (node.type === "MemberExpression" && node.computed) {
    const [base, outer] = indexing(node.object) ?? [node.object, []];
    return [base, [...outer, node.property]];
  }
  const call = node.type === "ForOfStatement" ? node.right : node;
  if (call.type !== "CallExpression" || call.callee.type !== "MemberExpression") return undefined;
  const { object, property, computed } = call.callee, [first] = call.arguments;
  const method = !computed && property.type === "Identifier" ? property.name : "";
  if (node.type === "ForOfStatement") {
    const pattern = nodesIn(node.left).find((part) => part.type === "ArrayPattern");
    return method === "entries" && pattern?.elements[0]
      ? [object, [pattern.elements[0]]]
      : undefined;
  }
  if (method === "forEach" && first && "params" in first) return [object, first.params.slice(1, 2)];
  if (method === "set") return [object, call.arguments.slice(0, 1)];
  return TAKES_INDEX.test(method) ? [object, call.arguments] : undefined;
}

export function subscriptsIn(
  { code, tree }: Parsed,
  lineOf: (node: AnyNode) => number,
): Subscript[] {
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end).trim();
  const nodes = nodesIn(tree);
  // In `best[i][j]`, the part `best[i]` is no subscript of its own.
  const inner = new Set<AnyNode | false>(
    nodes.map((node) => node.type === "MemberExpression" && node.computed && node.object),
  );
  return nodes.filter((node) => !inner.has(node)).flatMap((node) => {
    const [base, indices = []] = indexing(node) ?? [];
    if (!base || indices.length === 0) return [];
    return [{ line: lineOf(node), name: textOf(base), indices: indices.map(textOf) }];
  });
}
