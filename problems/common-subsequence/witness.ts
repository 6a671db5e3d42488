import { table } from "@shared/authoring/lists.ts";
import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { arePlaces, listed, markedRow } from "@shared/authoring/witness_parts.ts";

/** The places of the common letters, in each text. */
export const witness: Witness<[text1: string, text2: string], number[][]> = {
  find(text1, text2) {
    const longest = table(text1.length + 1, text2.length + 1, () => 0),
      places: number[][] = [[], []];
    for (let i = text1.length - 1; i >= 0; i--) {
      for (let j = text2.length - 1; j >= 0; j--) {
        longest[i][j] = text1[i] === text2[j]
          ? longest[i + 1][j + 1] + 1
          : Math.max(longest[i + 1][j], longest[i][j + 1]);
      }
    }
    for (let i = 0, j = 0; longest[i][j] > 0;) {
      if (text1[i] === text2[j]) [i++, j++].forEach((place, text) => places[text].push(place));
      else if (longest[i + 1][j] === longest[i][j]) i++;
      else j++;
    }
    return places[0].length > 0 ? places : undefined;
  },
  hasNone: (answer) => answer === 0,
  proves([first, second], text1, text2) {
    ensure(arePlaces(first, text1) && arePlaces(second, text2), "the letters keep their order");
    ensure(
      first.every((place, i) => text1[place] === text2[second[i]]),
      "the letters are the same",
    );
    return first.length;
  },
  show: ([first, second], text1, text2) => ({
    says: `"${listed(first.map((i) => text1[i]), "")}"`,
    boards: [markedRow("text1", text1, first), markedRow("text2", text2, second)],
  }),
};
