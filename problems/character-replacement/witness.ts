import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { chosen, range } from "@shared/authoring/witness_parts.ts";

/** The run, and the letter that it becomes. */
export const witness: Witness<
  [s: string, k: number],
  { letter: string; from: number; to: number }
> = {
  find(s, k) {
    let best = { letter: "", from: 0, to: 0 };
    for (const letter of new Set(s)) {
      for (let from = 0, to = 1, others = 0; to <= s.length; to++) {
        if (s[to - 1] !== letter) others++;
        while (others > k) if (s[from++] !== letter) others--;
        if (to - from > best.to - best.from) best = { letter, from, to };
      }
    }
    return best;
  },
  proves({ letter, from, to }, s, k) {
    ensure(s.slice(from, to).replaceAll(letter, "").length <= k, "at most k letters change");
    return s.slice(from, to).length;
  },
  show: ({ letter, from, to }, s) =>
    chosen(
      `make every letter from index ${from} to ${to - 1} "${letter}"`,
      "s",
      s,
      range(from, to),
    ),
};
