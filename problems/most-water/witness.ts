import type { Witness } from "@shared/authoring/witness.ts";
import { chosen } from "@shared/authoring/witness_parts.ts";

const area = ([left, right]: number[], height: number[]): number =>
  (right - left) * Math.min(height[left], height[right]);

/** The two posts. */
export const witness: Witness<[height: number[]], number[]> = {
  find(height) {
    let best = [0, 1];
    for (
      let left = 0, right = height.length - 1;
      left < right;
      height[left] < height[right] ? left++ : right--
    ) {
      if (area([left, right], height) > area(best, height)) best = [left, right];
    }
    return best;
  },
  proves: area,
  show: ([left, right], height) =>
    chosen(
      `${right - left} wide × ${
        Math.min(height[left], height[right])
      } high, from index ${left} to ${right}`,
      "height",
      height,
      [left, right],
    ),
};
