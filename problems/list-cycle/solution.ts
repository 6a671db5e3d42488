import type { ListNode } from "@shared/nodes.ts";

/**
 * Floyd's fast and slow pointers. In a cycle the fast one gains one node a step, so it cannot jump
 * past the slow one. O(n) time, O(1) space.
 */
export function hasCycle(head: ListNode | null): boolean {
  let slow = head, fast = head;
  while (fast?.next) {
    slow = slow!.next;
    fast = fast.next.next;
    if (slow === fast) return true;
  }
  return false;
}
