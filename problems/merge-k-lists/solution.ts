import { Heap } from "@shared/heap.ts";
import { ListNode } from "@shared/nodes.ts";

/**
 * The lowest wagon that is left leads some train. A heap holds the front wagon of each train that
 * still has one, and gives the lowest. O(k + wagons × log k) time, O(k) space, for k trains.
 */
export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const fronts = new Heap((a, b) => a.val - b.val, lists.filter((front) => front !== null));
  const blank = new ListNode();
  for (let tail = blank; fronts.length > 0; tail = tail.next) {
    tail.next = fronts.pop();
    if (tail.next.next) fronts.push(tail.next.next);
  }
  return blank.next;
}
