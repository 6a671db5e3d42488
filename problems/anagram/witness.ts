import type { Witness } from "@shared/authoring/witness.ts";
import { markedRow, range } from "@shared/authoring/witness_parts.ts";

const placesOf = (letter: string, word: string): number[] =>
  range(0, word.length).filter((i) => word[i] === letter);

/** A letter that one word has more often than the other. */
export const witness: Witness<[s: string, t: string], string> = {
  find: (s, t) =>
    [...new Set(s + t)].find((letter) => s.split(letter).length !== t.split(letter).length),
  hasNone: (answer) => answer === true,
  proves: (letter, s, t) => placesOf(letter, s).length === placesOf(letter, t).length,
  show(letter, s, t) {
    const [inS, inT] = [placesOf(letter, s), placesOf(letter, t)];
    return {
      says: `s has ${inS.length} of "${letter}", and t has ${inT.length}`,
      boards: [markedRow("s", s, inS), markedRow("t", t, inT)],
    };
  },
};
