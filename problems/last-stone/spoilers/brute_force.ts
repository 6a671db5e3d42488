/** Sorts the stones again in every round. O(n² log n) time. */
export function lastStoneWeight(stones: number[]): number {
  let left = stones;
  while (left.length > 1) {
    const [first, second, ...others] = left.toSorted((a, b) => b - a);
    left = [first - second, ...others];
  }
  return left[0];
}
