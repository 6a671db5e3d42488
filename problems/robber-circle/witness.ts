import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { arePlaces, bestApart, chosen, terms, total } from "@shared/authoring/witness_parts.ts";

const sumAt = (places: number[], nums: number[]): number => total(places.map((i) => nums[i]));

/** The places that are taken. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    const early = bestApart(nums, 0, Math.max(1, nums.length - 1)), late = bestApart(nums, 1);
    return sumAt(early, nums) >= sumAt(late, nums) ? early : late;
  },
  proves(places, nums) {
    const touch = places.length > 1 && places.some((i) => places.includes((i + 1) % nums.length));
    ensure(arePlaces(places, nums) && !touch, "no two are neighbours");
    return sumAt(places, nums);
  },
  show: (places, nums) =>
    chosen(terms(places.map((i) => nums[i])) || "there is nothing to take", "nums", nums, places),
};
