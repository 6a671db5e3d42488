import { defineProblem, int, word } from "@shared/authoring/schema.ts";

/** The most readings of any start of `s`, or of any end: a table from either side holds these. */
function mostReadings(s: string): number {
  const isPair = (at: number): boolean => /^(1\d|2[0-6])/.test(s.slice(at, at + 2));
  const starts = [0, 1], ends = [0, 1];
  for (let i = 0, j = s.length - 1; j >= 0; i++, j--) {
    starts.push((s[i] === "0" ? 0 : starts[i + 1]) + (i > 0 && isPair(i - 1) ? starts[i] : 0));
    ends.push((s[j] === "0" ? 0 : ends[i + 1]) + (isPair(j) ? ends[i] : 0));
  }
  return Math.max(...starts, ...ends);
}

export const problem = defineProblem({
  id: "decodings",
  title: "Decodings",
  entry: "numDecodings",
  doc: "In how many ways `s` can be cut into numbers from 1 to 26, with no zero in front of any.",
  input: { s: word("1203456789", [1, 100]) },
  where: ({ s }) => mostReadings(s) < 2 ** 31,
  promise: "the readings of each prefix and suffix fit in 32 bits",
  repair({ s }, random) {
    while (mostReadings(s) >= 2 ** 31) {
      const at = random.int(0, s.length - 1);
      s = `${s.slice(0, at)}7${s.slice(at + 1)}`.replace("70", "77");
    }
    return { s };
  },
  output: int(0, 2 ** 31 - 1),
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
