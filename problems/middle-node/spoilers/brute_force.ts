import type { ListNode } from "@shared/nodes.ts";

/** Puts the nodes in an array, and takes the middle one. O(n) time and space. */
export function middleNode(head: ListNode | null): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node; node = node.next) nodes.push(node);
  return nodes[Math.floor(nodes.length / 2)];
}
