from typing import Optional


class Solution:
    """`fast` stays `n` nodes ahead of `slow`. When it is on the last node, `slow` is just before
    the one to remove. A dummy head lets that be the first. O(length) time, O(1) space.
    """

    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        slow = fast = dummy
        for _ in range(n):
            fast = fast.next
        while fast.next:
            slow, fast = slow.next, fast.next
        slow.next = slow.next.next
        return dummy.next
