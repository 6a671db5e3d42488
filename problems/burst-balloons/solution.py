class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        # For the balloons between two that stay, tries each as the last to burst. O(n^3) time.
        row = [1, *nums, 1]
        best = [[0] * len(row) for _ in row]
        for left in reversed(range(len(row))):
            for right in range(left + 2, len(row)):
                ends = row[left] * row[right]
                best[left][right] = max(
                    best[left][last] + ends * row[last] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][-1]
