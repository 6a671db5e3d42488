import heapq
from collections import defaultdict


class Solution:
    # Dijkstra's algorithm: a node first leaves the heap at its earliest time. O(E log n) time.
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        leaving = defaultdict(list)
        for source, target, delay in times:
            leaving[source].append((target, delay))
        arrivals: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            time, node = heapq.heappop(heap)
            if node in arrivals:
                continue
            arrivals[node] = time
            for target, delay in leaving[node]:
                if target not in arrivals:
                    heapq.heappush(heap, (time + delay, target))
        return max(arrivals.values()) if len(arrivals) == n else -1
