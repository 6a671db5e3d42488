/** The first place in a rising list whose value is `height` or more, or else its length. */
function firstAtLeast(rising: number[], height: number): number {
  let low = 0, high = rising.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle] < height) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * `lowestEnd[i]` is the lowest height at which an album of `i + 1` photographs can end so far. A
 * cairn extends the longest album that ends below it, and so improves one entry. O(n log n).
 */
export function lengthOfLIS(nums: number[]): number {
  const lowestEnd: number[] = [];
  for (const height of nums) lowestEnd[firstAtLeast(lowestEnd, height)] = height;
  return lowestEnd.length;
}
