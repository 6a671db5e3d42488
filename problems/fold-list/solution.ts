import type { ListNode } from "@shared/nodes.ts";

/** Ends the list after its middle node, and returns the rest. */
function cutInHalf(head: ListNode): ListNode | null {
  let slow = head;
  for (let fast = head; fast.next?.next; fast = fast.next.next) slow = slow.next!;
  const back = slow.next;
  slow.next = null;
  return back;
}

function reverse(node: ListNode | null): ListNode | null {
  let prev: ListNode | null = null;
  while (node) {
    const next: ListNode | null = node.next;
    node.next = prev;
    prev = node;
    node = next;
  }
  return prev;
}

/**
 * Cut the list at its middle, reverse the back half, and insert its nodes one by one into the front
 * half. O(n) time, O(1) space.
 */
export function reorderList(head: ListNode | null): void {
  let front = head, back = reverse(cutInHalf(head!));
  while (back) {
    const moved = back;
    back = back.next;
    moved.next = front!.next;
    front!.next = moved;
    front = moved.next;
  }
}
