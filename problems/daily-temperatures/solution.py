class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        # A monotonic stack of the days that wait. A warmer day answers those on top. O(n) time.
        waits = [0] * len(temperatures)
        stack: list[int] = []
        for day, temperature in enumerate(temperatures):
            while stack and temperatures[stack[-1]] < temperature:
                earlier = stack.pop()
                waits[earlier] = day - earlier
            stack.append(day)
        return waits
