class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        # Where the tank runs dry, no station since the start can work. O(n) time.
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for i, (fuel, used) in enumerate(zip(gas, cost)):
            tank += fuel - used
            if tank < 0:
                start, tank = i + 1, 0
        return start
