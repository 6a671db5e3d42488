import heapq
from collections import Counter, deque


class Solution:
    # Always run the ready letter with the most tasks left. Letters that must wait stand in a
    # queue, and idle time is skipped. With at most 26 letters, that is O(m) time and O(1) space.
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-count for count in Counter(tasks).values()]
        heapq.heapify(ready)
        waiting: deque[tuple[int, int]] = deque()  # When a letter is ready, and its tasks left.
        time = 0
        while ready or waiting:
            if not ready or (waiting and waiting[0][0] == time):
                time, left = waiting.popleft()
                heapq.heappush(ready, -left)
            left = -heapq.heappop(ready) - 1
            time += 1
            if left:
                waiting.append((time + n, left))
        return time
