import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { arePlaces, bestApart, chosen, terms, total } from "@shared/authoring/witness_parts.ts";

/** The places that are taken. */
export const witness: Witness<[nums: number[]], number[]> = {
  find: (nums) => bestApart(nums),
  proves(places, nums) {
    ensure(
      arePlaces(places, nums) && !places.some((i) => places.includes(i + 1)),
      "no two are neighbours",
    );
    return total(places.map((i) => nums[i]));
  },
  show: (places, nums) =>
    chosen(terms(places.map((i) => nums[i])) || "there is nothing to take", "nums", nums, places),
};
