/**
 * Tries each of the three jumps, depth first. What can follow depends only on the stone and the
 * jump that ended there, so a pair that failed once is never tried again.
 * Cost: O(n²) pairs at most.
 */
export function canCross(stones: number[]): boolean {
  const indexAt = new Map(stones.map((position, index) => [position, index]));
  const failed = stones.map(() => new Set<number>());

  function crossesFrom(stone: number, speed: number): boolean {
    if (stone === stones.length - 1) return true;
    if (failed[stone].has(speed)) return false;
    for (let jump = Math.max(1, speed - 1); jump <= speed + 1; jump++) {
      const next = indexAt.get(stones[stone] + jump);
      if (next !== undefined && crossesFrom(next, jump)) return true;
    }
    failed[stone].add(speed);
    return false;
  }

  return crossesFrom(0, 0);
}
