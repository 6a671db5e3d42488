import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { chosen } from "@shared/authoring/witness_parts.ts";

const kept = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** Two places that face each other, and differ. */
export const witness: Witness<[s: string], number[]> = {
  find(s) {
    const places = [...s.matchAll(/[a-z0-9]/gi)].map(({ index }) => index), letters = kept(s);
    const at = places.findIndex((_, i) => letters[i] !== letters.at(-1 - i));
    return at < 0 ? undefined : [places[at], places.at(-1 - at)!];
  },
  hasNone: (answer) => answer === true,
  proves([i, j], s) {
    ensure(
      kept(s.slice(0, i)).length === kept(s.slice(j + 1)).length && kept(s[i]) && kept(s[j]),
      "they face each other",
    );
    return kept(s[i]) === kept(s[j]);
  },
  show: ([i, j], s) =>
    chosen(`"${s[i]}" at index ${i} faces "${s[j]}" at index ${j}`, "s", s, [i, j]),
};
