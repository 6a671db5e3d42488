import type { ListNode } from "@shared/nodes.ts";

/** Remembers every node that it has seen. O(n) time and space. */
export function hasCycle(head: ListNode | null): boolean {
  const seen = new Set<unknown>();
  for (let clue = head; clue; clue = clue.next) {
    if (seen.has(clue)) return true;
    seen.add(clue);
  }
  return false;
}
