import { fromList, type ListNode, toList } from "@shared/nodes.ts";

/** Rearranges the values in an array, and builds a new list. O(n) time and space. */
export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  const values = fromList(head), result: number[] = [];
  for (let start = 0; start < values.length; start += k) {
    const group = values.slice(start, start + k);
    result.push(...group.length === k ? group.reverse() : group);
  }
  return toList(result);
}
