/** Three triplets are enough, one for each place, so it tries every three. O(n³) time. */
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  if (triplets.length > 60) throw new RangeError("Too large for the brute force");
  return triplets.some((a) =>
    triplets.some((b) =>
      triplets.some((c) => target.every((value, i) => Math.max(a[i], b[i], c[i]) === value))
    )
  );
}
