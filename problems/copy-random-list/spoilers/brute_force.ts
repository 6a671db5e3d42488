import { RandomListNode as _Node } from "@shared/nodes.ts";

/** Walks both lists from their heads to find where each `random` points. O(n²) time. */
export function copyRandomList(head: _Node | null): _Node | null {
  const chain = (node: _Node | null): _Node | null => node && new _Node(node.val, chain(node.next));
  const first = chain(head);
  for (let node = head, copy = first; node && copy; node = node.next, copy = copy.next) {
    let old = head, twin = first;
    while (old && old !== node.random) [old, twin] = [old.next, twin!.next];
    copy.random = twin;
  }
  return first;
}
