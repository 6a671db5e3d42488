import type { ListNode } from "@shared/nodes.ts";

/** Ends the list after its middle page, and returns the rest. */
function cutInHalf(head: ListNode): ListNode | null {
  let middle = head;
  for (let fast = head; fast.next?.next; fast = fast.next.next) middle = middle.next!;
  const back = middle.next;
  middle.next = null;
  return back;
}

function reversed(page: ListNode | null): ListNode | null {
  let done: ListNode | null = null;
  while (page) [page.next, done, page] = [done, page, page.next];
  return done;
}

/** Turns the back half round, and puts one of its pages after each front page. O(n) time, O(1) space. */
export function reorderList(head: ListNode | null): void {
  let front = head, back = reversed(cutInHalf(head!));
  while (back) {
    const moved = back;
    back = back.next;
    moved.next = front!.next;
    front!.next = moved;
    front = moved.next;
  }
}
