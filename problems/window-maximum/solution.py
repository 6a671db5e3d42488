from collections import deque


class Solution:
    """A monotonic deque holds the window's indices that no later value has matched, so their values
    fall and the front is the maximum. Each index enters and leaves once. O(n) time.
    """

    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        window: deque[int] = deque()
        maxima = []
        for right, num in enumerate(nums):
            while window and nums[window[-1]] <= num:
                window.pop()
            window.append(right)
            if window[0] == right - k:
                window.popleft()
            if right >= k - 1:
                maxima.append(nums[window[0]])
        return maxima
