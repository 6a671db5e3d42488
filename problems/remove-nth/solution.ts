import { ListNode } from "@shared/nodes.ts";

/**
 * `fast` stays `n` nodes ahead of `slow`. When it is on the last node, `slow` is just before the
 * one to remove. A dummy head lets that be the first. O(length) time, O(1) space.
 */
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const dummy = new ListNode(NaN, head);
  let fast = dummy, slow = dummy;
  for (let i = 0; i < n; i++) fast = fast.next!;
  while (fast.next) {
    fast = fast.next;
    slow = slow.next!;
  }
  slow.next = slow.next!.next;
  return dummy.next;
}
