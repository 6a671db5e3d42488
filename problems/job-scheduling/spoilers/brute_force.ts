/** Finds the best plan that ends with each job, by trying every job before it. O(n²) time. */
export function jobScheduling(startTime: number[], endTime: number[], profit: number[]): number {
  if (profit.length > 3000) throw new RangeError("Too large for the brute force");
  const endingWith = [...profit];
  for (const i of [...profit.keys()].sort((a, b) => startTime[a] - startTime[b])) {
    for (let j = 0; j < profit.length; j++) {
      if (endTime[j] <= startTime[i]) {
        endingWith[i] = Math.max(endingWith[i], endingWith[j] + profit[i]);
      }
    }
  }
  return endingWith.reduce((a, b) => Math.max(a, b));
}
