/**
 * Keeps, for each stone, the set of jumps that can end on it. Jumps go forwards only, so a
 * stone's set is complete by the time that the loop reaches it. Cost: O(n²) entries at most.
 */
export function canCross(stones: number[]): boolean {
  const arrivals = new Map(stones.map((position) => [position, new Set<number>()]));
  arrivals.get(0)!.add(0);
  for (const position of stones) {
    for (const speed of arrivals.get(position)!) {
      for (let jump = speed - 1; jump <= speed + 1; jump++) {
        if (jump > 0) arrivals.get(position + jump)?.add(jump);
      }
    }
  }
  return arrivals.get(stones[stones.length - 1])!.size > 0;
}
