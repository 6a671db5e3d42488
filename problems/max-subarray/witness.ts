import type { Witness } from "@shared/authoring/witness.ts";
import { chosen, range, terms } from "@shared/authoring/witness_parts.ts";

/** Where the run starts, and where it ends. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    let best = { sum: -Infinity, from: 0, to: 0 }, from = 0, sum = 0;
    for (const [i, num] of nums.entries()) {
      if (sum <= 0) [from, sum] = [i, 0];
      if ((sum += num) > best.sum) best = { sum, from, to: i + 1 };
    }
    return [best.from, best.to];
  },
  proves: ([from, to], nums) => nums.slice(from, to).reduce((sum, num) => sum + num),
  show: ([from, to], nums) => chosen(terms(nums.slice(from, to)), "nums", nums, range(from, to)),
};
