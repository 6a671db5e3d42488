from collections import deque


class Solution:
    """Two pointers slide a range over the sorted altitudes. If a breadth-first search within it
    reaches every stop, the floor rises, and otherwise the ceiling does. O(C²) time for C cells.
    """

    def minFatigue(self, village: list[str], altitudes: list[list[int]]) -> int:
        n = len(village)
        marks = "".join(village)
        heights = [height for line in altitudes for height in line]
        stops = [cell for cell, mark in enumerate(marks) if mark != "."]
        neighbours = [
            [
                r * n + c
                for r in range(max(row - 1, 0), min(row + 2, n))
                for c in range(max(col - 1, 0), min(col + 2, n))
                if (r, c) != (row, col)
            ]
            for row in range(n)
            for col in range(n)
        ]

        def connects(floor: int, ceiling: int) -> bool:
            if not all(floor <= heights[stop] <= ceiling for stop in stops):
                return False
            unvisited = [floor <= height <= ceiling for height in heights]
            unvisited[stops[0]] = False
            queue = deque([stops[0]])
            while queue:
                for cell in neighbours[queue.popleft()]:
                    if unvisited[cell]:
                        unvisited[cell] = False
                        queue.append(cell)
            return not any(unvisited[stop] for stop in stops)

        levels = sorted(set(heights))
        best = levels[-1] - levels[0]
        low = high = 0
        while low <= high < len(levels):
            if connects(levels[low], levels[high]):
                best = min(best, levels[high] - levels[low])
                low += 1
            else:
                high += 1
        return best
