import type { Witness } from "@shared/authoring/witness.ts";
import { arePlaces, chosen } from "@shared/authoring/witness_parts.ts";

/** Two places with the same number. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    const last = new Map(nums.map((num, i) => [num, i])),
      first = nums.findIndex((num, i) => last.get(num) !== i);
    return first < 0 ? undefined : [first, last.get(nums[first])!];
  },
  hasNone: (answer) => answer === false,
  proves: ([i, j], nums) => arePlaces([i, j], nums) && nums[i] === nums[j],
  show: ([i, j], nums) =>
    chosen(`${nums[i]} is at index ${i} and at index ${j}`, "nums", nums, [i, j]),
};
