import type { ListNode } from "@shared/nodes.ts";

/**
 * A fast walker takes two steps for each of a slow one's. With no cycle it reaches the end. In a
 * cycle it gains one step a turn, so it cannot jump past the slow one. O(n) time, O(1) space.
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
