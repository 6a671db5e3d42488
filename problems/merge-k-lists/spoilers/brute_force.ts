import { fromList, type ListNode, toList } from "@shared/nodes.ts";

/** Sorts all the numbers, and builds a new list. O(wagons × log wagons). */
export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  return toList(lists.flatMap(fromList).sort((a, b) => a - b));
}
