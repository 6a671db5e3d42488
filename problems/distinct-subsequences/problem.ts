import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

const MOST = 2 ** 31 - 1;

/** For each prefix of `t`, by its length. Large counts are rounded, which leaves them large. */
function countsOf(s: string, t: string): Float64Array {
  const counts = new Float64Array(t.length + 1).fill(1, 0, 1);
  for (let i = 0; i < s.length; i++) {
    for (let j = Math.min(i, t.length - 1); j >= 0; j--) {
      if (s.charCodeAt(i) === t.charCodeAt(j)) counts[j + 1] += counts[j];
    }
  }
  return counts;
}

const text = word(LOWERCASE + LOWERCASE.toUpperCase(), [1, 1000]);

export const problem = defineProblem({
  id: "distinct-subsequences",
  title: "Distinct Subsequences",
  entry: "numDistinct",
  doc: "How many sets of positions in `s` spell `t`, from left to right.",
  input: { s: text, t: text },
  where: ({ s, t }) => countsOf(s, t)[t.length] <= MOST,
  promise: "the answer fits a signed 32-bit integer",
  repair: ({ s, t }) => ({
    s,
    t: t.slice(0, countsOf(s, t).findLastIndex((count) => count <= MOST)),
  }),
  output: int(),
  time: { accepted: "O(m × n)", steps: ({ s, t }) => s.length * t.length },
});
