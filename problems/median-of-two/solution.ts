/**
 * The lower half of all the numbers is the first `i` of one list and the first `j` of the other.
 * Binary search the shorter list for `i`. O(log min(m, n)) time.
 */
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  if (nums1.length > nums2.length) return findMedianSortedArrays(nums2, nums1);
  const total = nums1.length + nums2.length, half = Math.ceil(total / 2);
  let low = 0, high = nums1.length;
  while (low < high) {
    const i = Math.floor((low + high) / 2);
    if (nums1[i] < nums2[half - i - 1]) low = i + 1;
    else high = i;
  }
  const i = low, j = half - i;
  const lower = Math.max(nums1[i - 1] ?? -Infinity, nums2[j - 1] ?? -Infinity);
  const upper = Math.min(nums1[i] ?? Infinity, nums2[j] ?? Infinity);
  return total % 2 === 1 ? lower : (lower + upper) / 2;
}
