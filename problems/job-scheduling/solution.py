from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        # In order of ends, skips each job or adds it to the best before its start. O(n log n).
        ends = sorted(endTime)
        best = [0]
        for _, start, pay in sorted(zip(endTime, startTime, profit)):
            best.append(max(best[-1], best[bisect_right(ends, start)] + pay))
        return best[-1]
