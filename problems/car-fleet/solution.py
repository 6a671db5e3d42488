class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        # From the front, a car leads a new fleet if it arrives after the fleet ahead. O(n log n).
        arrivals: list[float] = []
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if not arrivals or time > arrivals[-1]:
                arrivals.append(time)
        return len(arrivals)
