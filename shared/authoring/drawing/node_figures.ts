/** The nodes and links that a plain value stands for. */
import { type NaryNode, toNaryTree, toTree, type TreeNode } from "../../nodes.ts";
import type { Link, LinkedNode } from "./figure.ts";

export function treeNodes(levels: (number | null)[], isNary: boolean): LinkedNode[] {
  const nodes: LinkedNode[] = [];
  function add(kind: Link["kind"], node: TreeNode | NaryNode | null): Link[] {
    if (!node) return [];
    const to = nodes.push({ text: String(node.val), links: [] }) - 1;
    nodes[to].links = "children" in node
      ? node.children.flatMap((child) => add("child", child))
      : [...add("left", node.left), ...add("right", node.right)];
    return [{ kind, to }];
  }
  add("child", isNary ? toNaryTree(levels) : toTree(levels));
  return nodes;
}

/** An item is a value, or a value and the index of its `random`. The tail points to `cycleAt`, if that is not -1. */
export function listNodes(items: (number | (number | null)[])[], cycleAt: number): LinkedNode[] {
  return items.map((item, i) => {
    const [value, random] = [item].flat(), next = i + 1 < items.length ? i + 1 : cycleAt;
    const links: Link[] = next < 0 ? [] : [{ kind: "next", to: next }];
    if (typeof random === "number") links.push({ kind: "extra", to: random });
    return { text: String(value), links };
  });
}

/** An edge is its two ends, and maybe a weight. `others` are nodes that no edge need mention. */
export function graphNodes(
  edges: unknown[][],
  kind: "edge" | "arrow",
  others: number[],
): LinkedNode[] {
  const names = [...new Set([...others, ...edges.flatMap(([a, b]) => [a, b])])]
    .sort((a, b) => Number(a) - Number(b) || 0);
  return names.map((name) => ({
    text: String(name),
    links: edges.filter(([from]) => from === name)
      .map(([, to, weight]) => ({ kind, to: names.indexOf(to), label: weight?.toString() })),
  }));
}
