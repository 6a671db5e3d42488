import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { arePlaces, chosen, listed } from "@shared/authoring/witness_parts.ts";

/** The places of the subsequence. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    // For each length, the place of the lowest number that ends a subsequence so long.
    const ends: number[] = [], before: number[] = [], places = [];
    for (const [i, num] of nums.entries()) {
      const length = ends.findLastIndex((end) => nums[end] < num) + 1;
      [ends[length], before[i]] = [i, ends[length - 1] ?? -1];
    }
    for (let i = ends.at(-1)!; i >= 0; i = before[i]) places.push(i);
    return places.reverse();
  },
  proves(places, nums) {
    ensure(
      arePlaces(places, nums) && places.slice(1).every((at, i) => nums[at] > nums[places[i]]),
      "the numbers rise",
    );
    return places.length;
  },
  show: (places, nums) => chosen(listed(places.map((i) => nums[i]), " < "), "nums", nums, places),
};
