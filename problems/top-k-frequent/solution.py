from collections import Counter


class Solution:
    """Count each value, and put it in the bucket for its count. No count is above n, so the buckets
    rank the values without a sort. O(n) time and space.
    """

    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        buckets: list[list[int]] = [[] for _ in range(len(nums) + 1)]
        for num, count in Counter(nums).items():
            buckets[count].append(num)
        return [num for bucket in reversed(buckets) for num in bucket][:k]
