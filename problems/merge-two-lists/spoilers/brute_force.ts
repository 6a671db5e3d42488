import { fromList, type ListNode, toList } from "@shared/nodes.ts";

/** Sorts all the numbers, and builds a new list. O(n log n). */
export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  return toList([...fromList(list1), ...fromList(list2)].sort((a, b) => a - b));
}
