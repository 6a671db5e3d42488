/** Drives from every station. O(n²) time. */
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  const n = gas.length;
  if (n > 5000) throw new RangeError("Too large for the brute force");
  return gas.findIndex((_, start) => {
    let tank = 0;
    for (let i = start; i < start + n && tank >= 0; i++) tank += gas[i % n] - cost[i % n];
    return tank >= 0;
  });
}
