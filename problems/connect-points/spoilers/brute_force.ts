/** Searches all the pairs for the cheapest link between two groups, n - 1 times. O(n³) time. */
export function minCostConnectPoints(points: number[][]): number {
  if (points.length > 80) throw new RangeError("Too large for the brute force");
  let groups = [...points.keys()], total = 0;
  for (let links = 1; links < points.length; links++) {
    let best = { cost: Infinity, from: 0, to: 0 };
    for (let i = 0; i < points.length; i++) {
      for (let j = 0; j < i; j++) {
        const cost = Math.abs(points[i][0] - points[j][0]) + Math.abs(points[i][1] - points[j][1]);
        if (groups[i] !== groups[j] && cost < best.cost) {
          best = { cost, from: groups[i], to: groups[j] };
        }
      }
    }
    groups = groups.map((group) => group === best.from ? best.to : group);
    total += best.cost;
  }
  return total;
}
