from collections import defaultdict


class Solution:
    # Hierholzer's algorithm: take the first unused ticket each time, and record an airport once it
    # has none left. That gives the journey backwards. O(n log n) time, O(n) space.
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        destinations = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            destinations[origin].append(destination)
        route = []

        def visit(airport: str) -> None:
            while destinations[airport]:
                visit(destinations[airport].pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
