import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { chosen, listed } from "@shared/authoring/witness_parts.ts";

/** The jumps to the farthest index that can be reached. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    const cameFrom = [0];
    for (let from = 0; from < cameFrom.length; from++) {
      while (cameFrom.length <= Math.min(from + nums[from], nums.length - 1)) cameFrom.push(from);
    }
    const path = [cameFrom.length - 1];
    while (path.at(-1)! > 0) path.push(cameFrom[path.at(-1)!]);
    return path.reverse();
  },
  proves(path, nums) {
    const end = path.at(-1)!, isLast = end === nums.length - 1;
    ensure(
      path[0] === 0 && path.slice(1).every((to, i) => to <= path[i] + nums[path[i]]),
      "each jump is allowed",
    );
    ensure(
      isLast || nums.every((jump, i) => i > end || i + jump <= end),
      "nothing jumps past a dead end",
    );
    return isLast;
  },
  show(path, nums) {
    const end = path.at(-1)!;
    return chosen(
      end === nums.length - 1 ? `index ${listed(path, " → ")}` : `no jump gets past index ${end}`,
      "nums",
      nums,
      path,
    );
  },
};
