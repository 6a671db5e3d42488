from typing import Optional


class Solution:
    """Floyd's fast and slow pointers. In a cycle the fast one gains one node a step, so it cannot
    jump past the slow one. O(n) time, O(1) space.
    """

    def hasCycle(self, head: Optional[ListNode]) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow = slow.next
            fast = fast.next.next
            if slow is fast:
                return True
        return False
