import { RandomListNode as _Node } from "@shared/nodes.ts";

/** Makes every copy first, then links the copies through a map from old to new. O(n) time. */
export function copyRandomList(head: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();
  const copyOf = (node: _Node | null): _Node | null => node && copies.get(node)!;
  for (let node = head; node; node = node.next) copies.set(node, new _Node(node.val));
  for (const [node, copy] of copies) {
    copy.next = copyOf(node.next);
    copy.random = copyOf(node.random);
  }
  return copyOf(head);
}
