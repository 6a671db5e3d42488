/** Where the tank runs dry, no station since the start can work, so start after it. O(n) time. */
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  let start = 0, tank = 0, total = 0;
  for (let i = 0; i < gas.length; i++) {
    const gain = gas[i] - cost[i];
    total += gain;
    tank += gain;
    if (tank < 0) {
      start = i + 1;
      tank = 0;
    }
  }
  return total < 0 ? -1 : start;
}
