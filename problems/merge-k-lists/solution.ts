import { Heap } from "@shared/heap.ts";
import { ListNode } from "@shared/nodes.ts";

/**
 * The smallest node left heads one of the k lists, and a min-heap of the heads gives it.
 * O(k + n log k) time for n nodes, O(k) space.
 */
export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const heap = new Heap((a, b) => a.val - b.val, lists.filter((head) => head !== null));
  const dummy = new ListNode();
  for (let tail = dummy; heap.length > 0; tail = tail.next) {
    tail.next = heap.pop();
    if (tail.next.next) heap.push(tail.next.next);
  }
  return dummy.next;
}
