import { Heap } from "@shared/heap.ts";
import { ListNode } from "@shared/nodes.ts";

/**
 * The smallest node left heads one of the k lists, and a min-heap of the heads gives it.
 * O(k + n log k) time for n nodes, O(k) space.
 */
export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const heap = new Heap((a, b) => a.val - b.val, lists.filter((head) => head !== null));
  const dummy = new ListNode();
  let tail = dummy;
  while (heap.length > 0) {
    const node = heap.pop();
    tail.next = node;
    tail = node;
    if (node.next) heap.push(node.next);
  }
  return dummy.next;
}
