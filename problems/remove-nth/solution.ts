import { ListNode } from "@shared/nodes.ts";

/**
 * Two walkers stay `n` wagons apart. When the scout is on the last wagon, the other is just before
 * the faulty one. A blank wagon in front lets that be the first. O(length) time, O(1) space.
 */
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const blank = new ListNode(NaN, head);
  let scout = blank, before = blank;
  for (let lead = 0; lead < n; lead++) scout = scout.next!;
  while (scout.next) {
    scout = scout.next;
    before = before.next!;
  }
  before.next = before.next!.next;
  return blank.next;
}
