/**
 * Sort, fix each distinct first number, and find the other two with two pointers. Skipping equal
 * values avoids repeated triples. O(n²) time.
 */
export function threeSum(nums: number[]): number[][] {
  const sorted = nums.toSorted((a, b) => a - b), triples: number[][] = [];
  for (let i = 0; i < sorted.length; i++) {
    if (i > 0 && sorted[i] === sorted[i - 1]) continue;
    let left = i + 1, right = sorted.length - 1;
    while (left < right) {
      const sum = sorted[i] + sorted[left] + sorted[right];
      if (sum < 0) {
        left++;
      } else if (sum > 0) {
        right--;
      } else {
        triples.push([sorted[i], sorted[left], sorted[right]]);
        left++;
        while (left < right && sorted[left] === sorted[left - 1]) left++;
      }
    }
  }
  return triples;
}
