from typing import Optional


class Solution:
    """Turn one link at a time. `prev` heads the reversed part, and `node` heads the rest. O(n)
    time, O(1) space.
    """

    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        prev, node = None, head
        while node:
            following = node.next
            node.next = prev
            prev, node = node, following
        return prev
