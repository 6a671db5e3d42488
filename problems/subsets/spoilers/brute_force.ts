/** Each number doubles the list: every subset so far, without it and with it. O(n · 2ⁿ). */
export function subsets(nums: number[]): number[][] {
  if (nums.length > 20) throw new RangeError("There are too many numbers");
  let all: number[][] = [[]];
  for (const num of nums) all = [...all, ...all.map((subset) => [...subset, num])];
  return all;
}
