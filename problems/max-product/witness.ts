import type { Witness } from "@shared/authoring/witness.ts";
import { chosen, range, terms } from "@shared/authoring/witness_parts.ts";

/** Where the run starts, and where it ends. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    let best = { product: -Infinity, from: 0, to: 0 }, extremes: typeof best[] = [];
    for (const [i, num] of nums.entries()) {
      const runs = [{ product: 1, from: i }, ...extremes]
        .map(({ product, from }) => ({ product: product * num, from, to: i + 1 }))
        .sort((a, b) => b.product - a.product);
      extremes = [runs[0], runs.at(-1)!];
      if (runs[0].product > best.product) best = runs[0];
    }
    return [best.from, best.to];
  },
  proves: ([from, to], nums) => nums.slice(from, to).reduce((product, num) => product * num),
  show: ([from, to], nums) =>
    chosen(terms(nums.slice(from, to), "×"), "nums", nums, range(from, to)),
};
