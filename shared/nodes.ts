/**
 * Linked lists, trees and graphs as LeetCode has them, and the arrays that stand for them in text.
 * Each function costs O(nodes).
 *
 * @example Build both, and write them out again
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { fromList, fromTree, toList, toTree } from "@shared/nodes.ts";
 *
 * assertEquals(fromList(toList([1, 2, 3])!.next), [2, 3]);
 * assertEquals(fromTree(toTree([1, null, 2, 3])!.right), [2, 3]);
 * ```
 * @module
 */

export class ListNode {
  val: number;
  next: ListNode | null;

  constructor(val: number = 0, next: ListNode | null = null) {
    this.val = val;
    this.next = next;
  }
}

export class TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;

  constructor(val: number = 0, left: TreeNode | null = null, right: TreeNode | null = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/** A tree may share a subtree, so only its size can show that it loops. */
const MOST_TREE_NODES = 1_000_000;

export function toList(values: readonly number[]): ListNode | null {
  return values.reduceRight<ListNode | null>((next, value) => new ListNode(value, next), null);
}

/** The values from the head on. Throws if the list loops. */
export function fromList(head: ListNode | null): number[] {
  const values: number[] = [];
  // A second pointer at half the speed is met again only in a loop.
  for (let node = head, slow = head; node; node = node.next) {
    if (values.push(node.val) % 2 === 0) slow = slow!.next;
    if (node.next === slow) throw new RangeError("a list that loops");
  }
  return values;
}

/** Builds a tree level by level. `null` is a missing child, which has no children of its own. */
export function toTree(levels: readonly (number | null)[]): TreeNode | null {
  const nodes: TreeNode[] = [];
  for (const [i, value] of levels.entries()) {
    if (value === null) continue;
    const node = new TreeNode(value), parent = nodes[(i - 1) >> 1];
    if (i > 0 && !parent) throw new RangeError(`The value at index ${i} has no parent`);
    if (i > 0) parent[i % 2 === 1 ? "left" : "right"] = node;
    nodes.push(node);
  }
  return nodes[0] ?? null;
}

/** The values level by level, as `toTree` takes them. Throws if the tree loops. */
export function fromTree(root: TreeNode | null): (number | null)[] {
  const places = [root];
  for (const node of places) {
    if (node && places.push(node.left, node.right) > 2 * MOST_TREE_NODES + 1) {
      throw new RangeError("a tree that loops, or has over a million nodes");
    }
  }
  while (places.length > 0 && !places.at(-1)) places.pop();
  return places.map((node) => node ? node.val : null);
}

/** A node of an undirected graph. LeetCode calls it `_Node`, as it does the next two. */
export class GraphNode {
  val: number;
  neighbors: GraphNode[];

  constructor(val: number = 0, neighbors: GraphNode[] = []) {
    this.val = val;
    this.neighbors = neighbors;
  }
}

export class RandomListNode {
  val: number;
  next: RandomListNode | null;
  random: RandomListNode | null;

  constructor(
    val: number = 0,
    next: RandomListNode | null = null,
    random: RandomListNode | null = null,
  ) {
    this.val = val;
    this.next = next;
    this.random = random;
  }
}

export class NaryNode {
  val: number;
  children: NaryNode[];

  constructor(val: number = 0, children: NaryNode[] = []) {
    this.val = val;
    this.children = children;
  }
}

/** Row i has the neighbours of the node with value i + 1. Returns node 1. */
export function toGraph(rows: readonly (readonly number[])[]): GraphNode | null {
  const nodes = rows.map((_, i) => new GraphNode(i + 1));
  for (const [i, row] of rows.entries()) nodes[i].neighbors = row.map((val) => nodes[val - 1]);
  return nodes[0] ?? null;
}

/** The rows that `toGraph` takes. Throws unless the nodes are numbered from 1, starting here. */
export function fromGraph(first: GraphNode | null): number[][] {
  const nodes = new Set(first ? [first] : []), rows: number[][] = [];
  for (const node of nodes) {
    if (!Array.isArray(node?.neighbors)) throw new RangeError("a neighbour that is not a node");
    for (const neighbor of node.neighbors) nodes.add(neighbor);
  }
  for (const { val, neighbors } of nodes) {
    if (!Number.isInteger(val) || val < 1 || val > nodes.size || rows[val - 1]) {
      throw new RangeError("a graph whose nodes are not numbered 1 to n, once each");
    }
    rows[val - 1] = neighbors.map((neighbor) => neighbor.val);
  }
  if (first && first.val !== 1) throw new RangeError(`node ${first.val} in place of node 1`);
  return rows;
}

/** A node's value, and the index of the node that its `random` points to. */
export type RandomListItem = [val: number, random: number | null];

export function toRandomList(items: readonly RandomListItem[]): RandomListNode | null {
  const nodes = items.map(([val]) => new RandomListNode(val));
  for (const [i, [, random]] of items.entries()) {
    nodes[i].next = nodes[i + 1] ?? null;
    nodes[i].random = random === null ? null : nodes[random];
  }
  return nodes[0] ?? null;
}

/** The items that `toRandomList` takes. Throws if the list loops, or a pointer leaves it. */
export function fromRandomList(head: RandomListNode | null): RandomListItem[] {
  const indices = new Map<RandomListNode, number>();
  for (let node = head; node; node = node.next) {
    if (indices.has(node)) throw new RangeError("a list that loops");
    indices.set(node, indices.size);
  }
  return [...indices.keys()].map(({ val, random }) => {
    const index = random ? indices.get(random) : null;
    if (index === undefined) throw new RangeError("a random pointer to a node outside the list");
    return [val, index];
  });
}

/** The root, and then each node's children in level order, with a `null` before each group. */
export function toNaryTree(levels: readonly (number | null)[]): NaryNode | null {
  const nodes: NaryNode[] = [];
  let parent = -1;
  for (const [i, value] of levels.entries()) {
    if (value === null) {
      parent++;
      continue;
    }
    if (i > 0 && !nodes[parent]) throw new RangeError(`The value at index ${i} has no parent`);
    const node = new NaryNode(value);
    nodes[parent]?.children.push(node);
    nodes.push(node);
  }
  return nodes[0] ?? null;
}

/** The values as `toNaryTree` takes them. Throws if the tree loops. */
export function fromNaryTree(root: NaryNode | null): (number | null)[] {
  const nodes = root ? [root] : [], levels: (number | null)[] = nodes.map(({ val }) => val);
  for (const node of nodes) {
    levels.push(null);
    for (const child of node.children ?? []) {
      if (!child) throw new RangeError("a child that is not a node");
      if (nodes.push(child) > MOST_TREE_NODES) {
        throw new RangeError("a tree that loops, or has over a million nodes");
      }
      levels.push(child.val);
    }
  }
  return levels.slice(0, levels.findLastIndex((value) => value !== null) + 1);
}
