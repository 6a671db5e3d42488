import { defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

const letters = word(LOWERCASE + LOWERCASE.toUpperCase(), [1, 100_000]);

/** A letter that `t` has more often than `piece`. */
function lacking(piece: string, t: string): string | undefined {
  return [...new Set(t)].find((letter) => piece.split(letter).length < t.split(letter).length);
}

export const problem = defineProblem({
  id: "minimum-window",
  title: "Minimum Window",
  entry: "minWindow",
  doc: 'The shortest substring of `s` with every letter of `t`, repeats included, or "".',
  input: { s: letters, t: letters },
  output: word(),
  check({ s, t }, expected, actual): string | undefined {
    if (actual === expected) return undefined;
    if (actual === "") return `There is a piece of length ${expected.length}`;
    if (!s.includes(actual)) return "That is no piece of s";
    const letter = lacking(actual, t);
    if (letter) return `That piece has too few of the letter ${letter}`;
    if (actual.length !== expected.length) {
      return `The shortest piece has length ${expected.length}, not ${actual.length}`;
    }
  },
  time: { accepted: "O(m + n)", steps: ({ s, t }) => s.length + t.length },
});
