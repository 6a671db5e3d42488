from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    # A key's entries arrive in order of time, so get can binary search them. O(log n) a call.
    def __init__(self) -> None:
        self.times: dict[str, list[int]] = defaultdict(list)
        self.values: dict[str, list[str]] = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        later = bisect_right(self.times[key], timestamp)
        return self.values[key][later - 1] if later else ""
