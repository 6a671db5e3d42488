from math import inf


class Solution:
    # Bellman-Ford, for k + 1 rounds. A round reads only the prices of the round before, so it adds
    # at most one flight to a trip. O(k × (n + E)) time, O(n) space.
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        prices = [inf] * n
        prices[src] = 0
        for _ in range(k + 1):
            before = prices[:]
            for origin, destination, price in flights:
                prices[destination] = min(prices[destination], before[origin] + price)
        return -1 if prices[dst] == inf else int(prices[dst])
