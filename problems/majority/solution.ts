/** Boyer-Moore voting: different values cancel in pairs, and the majority is left. O(n) time. */
export function majorityElement(nums: number[]): number {
  let candidate = 0, votes = 0;
  for (const num of nums) {
    if (votes === 0) candidate = num;
    votes += num === candidate ? 1 : -1;
  }
  return candidate;
}
