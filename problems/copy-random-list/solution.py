from typing import Optional


class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        # Makes every copy first, then links the copies through a map from old to new. O(n) time.
        copies = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        for node, copy in copies.items():
            copy.next = copies[node.next] if node.next else None
            copy.random = copies[node.random] if node.random else None
        return copies[head] if head else None
