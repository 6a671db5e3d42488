import { ListNode } from "@shared/nodes.ts";

/** Checks that a full group follows `before`, reverses it, and links it back in. O(n) time. */
export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  const dummy = new ListNode(0, head);
  let before = dummy;
  while (true) {
    let last: ListNode | null = before;
    for (let i = 0; i < k && last; i++) last = last.next;
    if (!last) return dummy.next;

    const first = before.next!;
    let previous = last.next, node = first;
    while (previous !== last) {
      const next = node.next!;
      node.next = previous;
      previous = node;
      node = next;
    }
    before.next = last;
    before = first;
  }
}
