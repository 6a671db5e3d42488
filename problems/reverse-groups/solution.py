from typing import Optional


class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        # Checks that a full group follows before, reverses it, and links it back in. O(n) time.
        dummy = before = ListNode(0, head)
        while True:
            last = before
            for _ in range(k):
                if not last.next:
                    return dummy.next
                last = last.next

            first = before.next
            previous, node = last.next, first
            for _ in range(k):
                following = node.next
                node.next = previous
                previous, node = node, following
            before.next = last
            before = first
