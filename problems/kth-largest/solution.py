import heapq


class Solution:
    # A min-heap keeps the k largest so far, so its top is the answer. O(n log k) time, O(k) space.
    def findKthLargest(self, nums: list[int], k: int) -> int:
        heap = nums[:k]
        heapq.heapify(heap)
        for i in range(k, len(nums)):
            heapq.heappushpop(heap, nums[i])
        return heap[0]
