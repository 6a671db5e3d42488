class Solution:
    """Start with the widest pair. The lower end can do no better with any nearer partner, so move
    that pointer inwards. O(n) time, O(1) space.
    """

    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        best = 0
        while left < right:
            best = max(best, (right - left) * min(height[left], height[right]))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
