import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { terms, total } from "@shared/authoring/witness_parts.ts";

const hoursAt = (speed: number, piles: number[]): number[] =>
  piles.map((pile) => Math.ceil(pile / speed));

/** A speed that is in time, when one less is not. */
export const witness: Witness<[piles: number[], h: number], number> = {
  find(piles, h) {
    let tooSlow = 0;
    for (let step = 2 ** 30; step >= 1; step /= 2) {
      if (total(hoursAt(tooSlow + step, piles)) > h) tooSlow += step;
    }
    return tooSlow + 1;
  },
  proves(speed, piles, h) {
    ensure(
      total(hoursAt(speed, piles)) <= h && total(hoursAt(speed - 1, piles)) > h,
      "it is only just in time",
    );
    return speed;
  },
  show(speed, piles, h) {
    const [enough, slower] = [speed, speed - 1].map((speed) => hoursAt(speed, piles));
    return {
      says: `the piles take ${terms(enough)} = ${total(enough)} of the ${h} hours`,
      notes: speed > 1
        ? [`At ${speed - 1} they would take ${terms(slower)} = ${total(slower)}.`]
        : [],
    };
  },
};
