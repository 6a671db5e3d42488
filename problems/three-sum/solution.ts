/**
 * Sorts, and takes each different value as the least of a triple. Two indices then close in on the
 * other two: a sum that is too low rules out the left one, too high the right one. O(n²) time.
 */
export function threeSum(nums: number[]): number[][] {
  const sorted = nums.toSorted((a, b) => a - b), triples: number[][] = [];
  for (const [first, least] of sorted.entries()) {
    if (least === sorted[first - 1]) continue;
    let left = first + 1, right = sorted.length - 1;
    while (left < right) {
      const middle = sorted[left], sum = least + middle + sorted[right];
      if (sum === 0) triples.push([least, middle, sorted[right]]);
      if (sum > 0) right--;
      else while (sorted[left] === middle) left++;
    }
  }
  return triples;
}
