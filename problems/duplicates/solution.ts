/** A hash set holds the numbers so far, so one look-up finds a repeat. O(n) time and space. */
export function containsDuplicate(nums: number[]): boolean {
  const seen = new Set<number>();
  for (const num of nums) {
    if (seen.has(num)) return true;
    seen.add(num);
  }
  return false;
}
