import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { chosen, listed } from "@shared/authoring/witness_parts.ts";

/** The earliest place in `t` for each letter of `s`, as far as there is one. */
export const witness: Witness<[s: string, t: string], number[]> = {
  find(s, t) {
    const places: number[] = [];
    for (let i = 0; i < t.length; i++) if (t[i] === s[places.length]) places.push(i);
    return places;
  },
  proves(places, s, t) {
    const earliest = [...s].map((letter, i) => t.indexOf(letter, (places[i - 1] ?? -1) + 1));
    ensure(
      places.every((place, i) => place === earliest[i]),
      "each letter takes its earliest place",
    );
    ensure((earliest[places.length] ?? -1) < 0, "it stops only where it must");
    return places.length === s.length;
  },
  show(places, s, t) {
    const { length } = places, stop = `after "${s.slice(0, length)}", t has no "${s[length]}" left`;
    return chosen(
      length < s.length ? stop : s ? `keep index ${listed(places)}` : "cross out everything",
      "t",
      t,
      places,
    );
  },
};
