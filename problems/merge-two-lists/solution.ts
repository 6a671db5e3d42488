import { ListNode } from "@shared/nodes.ts";

/**
 * The lowest wagon that is left leads one of the two trains, so move that one to the new train's
 * tail. A blank wagon in front saves a special case for the first. O(m + n) time, O(1) space.
 */
export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  const blank = new ListNode();
  let tail = blank;
  while (list1 && list2) {
    if (list1.val <= list2.val) {
      tail.next = list1;
      list1 = list1.next;
    } else {
      tail.next = list2;
      list2 = list2.next;
    }
    tail = tail.next;
  }
  tail.next = list1 ?? list2;
  return blank.next;
}
