/** Asks, for every pair of stones, whether some crossing jumps from one to the other. O(n²). */
export function canCross(stones: number[]): boolean {
  const indexAt = new Map(stones.map((position, index) => [position, index]));
  const jumped = stones.map(() => new Uint8Array(stones.length)); // jumped[to][from]
  if (stones[1] === 1) jumped[1][0] = 1;
  for (let to = 2; to < stones.length; to++) {
    for (let from = 1; from < to; from++) {
      for (let change = -1; change <= 1; change++) {
        const before = indexAt.get(stones[from] - (stones[to] - stones[from] + change));
        if (before !== undefined && jumped[from][before]) jumped[to][from] = 1;
      }
    }
  }
  return jumped[stones.length - 1].includes(1);
}
