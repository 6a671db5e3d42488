from typing import Optional


class Solution:
    """Cut the list at its middle, reverse the back half, and insert its nodes one by one into the
    front half. O(n) time, O(1) space.
    """

    def reorderList(self, head: Optional[ListNode]) -> None:
        slow = fast = head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        node = slow.next
        slow.next = None

        back = None
        while node:
            following = node.next
            node.next = back
            back, node = node, following

        front = head
        while back:
            moved, back = back, back.next
            moved.next = front.next
            front.next = moved
            front = moved.next
