import type { ListNode } from "@shared/nodes.ts";

/** `fast` takes two steps for each of `slow`, so `slow` is halfway when it ends. O(n) time. */
export function middleNode(head: ListNode | null): ListNode | null {
  let slow = head, fast = head;
  while (fast && fast.next) {
    slow = slow!.next;
    fast = fast.next.next;
  }
  return slow;
}
