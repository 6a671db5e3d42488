import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { chosen, listed, range } from "@shared/authoring/witness_parts.ts";

/** The run of values. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    let best: number[] = [], run: number[] = [];
    for (const num of [...new Set(nums)].sort((a, b) => a - b)) {
      if (run.at(-1) !== num - 1) run = [];
      if (run.push(num) > best.length) best = run;
    }
    return nums.length > 0 ? best : undefined;
  },
  hasNone: (answer) => answer === 0,
  proves(run, nums) {
    const all = new Set(nums);
    ensure(
      run.every((num, i) => all.has(num) && num === run[0] + i),
      "the values are there, and follow each other",
    );
    return run.length;
  },
  show: (run, nums) =>
    chosen(
      listed(run),
      "nums",
      nums,
      range(0, nums.length).filter((i) => nums[i] >= run[0] && nums[i] <= run.at(-1)!),
    ),
};
