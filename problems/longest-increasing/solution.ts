/** The first index in a sorted list whose value is `num` or more, or else its length. */
function lowerBound(sorted: number[], num: number): number {
  let low = 0, high = sorted.length;
  while (low < high) {
    const mid = (low + high) >> 1;
    if (sorted[mid] < num) low = mid + 1;
    else high = mid;
  }
  return low;
}

/**
 * `tails[i]` is the lowest value that ends an increasing subsequence of length i + 1. It is sorted,
 * so a binary search finds the one entry that a number improves. O(n log n) time, O(n) space.
 */
export function lengthOfLIS(nums: number[]): number {
  const tails: number[] = [];
  for (const num of nums) tails[lowerBound(tails, num)] = num;
  return tails.length;
}
