/** Multiplies the others afresh for each index. O(n²). */
export function productExceptSelf(nums: number[]): number[] {
  if (nums.length > 1000) throw new RangeError("Too many for brute force");
  return nums.map((_, i) => {
    const others = nums.toSpliced(i, 1);
    return others.includes(0) ? 0 : others.reduce((product, num) => product * num);
  });
}
