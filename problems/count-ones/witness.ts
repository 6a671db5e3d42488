import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { range, terms, total } from "@shared/authoring/witness_parts.ts";

/** The places of the ones, from the highest. */
export const witness: Witness<[n: number], number[]> = {
  find: (n) => range(0, 31).filter((place) => n >> place & 1).reverse(),
  proves(places, n) {
    ensure(
      new Set(places).size === places.length && total(places.map((place) => 2 ** place)) === n,
      "different powers add up to n",
    );
    return places.length;
  },
  show: (places, n) => ({
    says: `${n.toString(2)} in binary is ${terms(places.map((place) => 2 ** place))}`,
  }),
};
