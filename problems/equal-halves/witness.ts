import type { Witness } from "@shared/authoring/witness.ts";
import { arePlaces, chosen, terms, total } from "@shared/authoring/witness_parts.ts";

/** The places of one half. */
export const witness: Witness<[nums: number[]], number[]> = {
  find(nums) {
    const half = total(nums) / 2, lastPlace = new Map([[0, -1]]), places = [];
    for (const [place, num] of nums.entries()) {
      for (const sum of [...lastPlace.keys()]) {
        if (sum + num <= half && !lastPlace.has(sum + num)) lastPlace.set(sum + num, place);
      }
    }
    if (!lastPlace.has(half)) return undefined;
    for (let sum = half; sum > 0; sum -= nums[places[0]]) places.unshift(lastPlace.get(sum)!);
    return places;
  },
  hasNone: (answer) => answer === false,
  proves: (places, nums) =>
    arePlaces(places, nums) && 2 * total(places.map((i) => nums[i])) === total(nums),
  show(places, nums) {
    const [one, other] = [true, false].map((side) =>
      terms(nums.filter((_, i) => places.includes(i) === side))
    );
    return chosen(`${one} = ${other}`, "nums", nums, places);
  },
};
