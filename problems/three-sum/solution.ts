/**
 * Sort, fix each distinct first number, and find the other two with two pointers. Skipping equal
 * values avoids repeated triples. O(n²) time.
 */
export function threeSum(nums: number[]): number[][] {
  const sorted = nums.toSorted((a, b) => a - b), triples: number[][] = [];
  for (const [i, first] of sorted.entries()) {
    if (first === sorted[i - 1]) continue;
    let left = i + 1, right = sorted.length - 1;
    while (left < right) {
      const second = sorted[left], sum = first + second + sorted[right];
      if (sum === 0) triples.push([first, second, sorted[right]]);
      if (sum > 0) right--;
      else while (sorted[left] === second) left++;
    }
  }
  return triples;
}
