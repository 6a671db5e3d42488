import { fromList, type ListNode, toList } from "@shared/nodes.ts";

/** After each page, turns all the rest round. O(n²). */
export function reorderList(head: ListNode | null): void {
  if (fromList(head).length > 500) throw new RangeError("Too many pages for brute force");
  for (let page = head; page; page = page.next) page.next = toList(fromList(page.next).reverse());
}
