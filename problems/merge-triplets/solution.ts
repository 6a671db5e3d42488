/** Merges every triplet that is nowhere above the target, since it can do no harm. O(n) time. */
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  let merged = [0, 0, 0];
  for (const triplet of triplets) {
    if (triplet.some((value, i) => value > target[i])) continue;
    merged = merged.map((value, i) => Math.max(value, triplet[i]));
  }
  return merged.every((value, i) => value === target[i]);
}
