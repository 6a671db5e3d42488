import heapq
from typing import Optional


class Solution:
    """The smallest node left heads one of the k lists, and a min-heap of the heads gives it.
    O(k + n log k) time for n nodes, O(k) space.
    """

    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        # The list's index breaks ties, since nodes cannot be compared.
        heap = [(head.val, i, head) for i, head in enumerate(lists) if head]
        heapq.heapify(heap)
        dummy = tail = ListNode()
        while heap:
            _, i, node = heapq.heappop(heap)
            tail.next = node
            tail = node
            if node.next:
                heapq.heappush(heap, (node.next.val, i, node.next))
        return dummy.next
