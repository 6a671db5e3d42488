import type { ListNode } from "@shared/nodes.ts";

/**
 * Turn one link at a time. `prev` heads the reversed part, and `node` heads the rest. O(n) time,
 * O(1) space.
 */
export function reverseList(head: ListNode | null): ListNode | null {
  let prev: ListNode | null = null;
  let node = head;
  while (node !== null) {
    const next = node.next;
    node.next = prev;
    prev = node;
    node = next;
  }
  return prev;
}
