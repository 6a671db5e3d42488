import { fromList, type ListNode, toList } from "@shared/nodes.ts";

/** Turns both lists into big integers, and their sum back into a list. */
export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  const [a, b] = [l1, l2].map((head) => BigInt(fromList(head).reverse().join("")));
  return toList([...String(a + b)].reverse().map(Number));
}
