class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        # A monotonic stack of (start, height). A lower bar ends the rectangles of those it pops,
        # and a last bar of height 0 ends all that are left. O(n) time.
        stack: list[tuple[int, int]] = []
        best = 0
        for i, height in enumerate(heights + [0]):
            start = i
            while stack and stack[-1][1] > height:
                start, taller = stack.pop()
                best = max(best, taller * (i - start))
            stack.append((start, height))
        return best
