import { fromList, type ListNode, toList } from "@shared/nodes.ts";

/** Copies the numbers into an array, and builds a new list without one of them. */
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const values = fromList(head);
  return toList(values.filter((_, i) => i !== values.length - n));
}
