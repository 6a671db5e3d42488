class Solution:
    # Prim's algorithm: each point outside the tree keeps its distance to it, and the nearest joins
    # next. Every pair is an edge, so a scan beats a heap. O(n²) time, O(n) space.
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x0, y0 = points[0]
        outside = [(abs(x - x0) + abs(y - y0), x, y) for x, y in points]
        total = 0
        while outside:
            cost, x0, y0 = outside.pop(outside.index(min(outside)))
            total += cost
            outside = [(min(d, abs(x - x0) + abs(y - y0)), x, y) for d, x, y in outside]
        return total
