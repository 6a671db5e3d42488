import { defineProblem, int, word } from "@shared/authoring/schema.ts";

function readings(s: string): number {
  let before = 0, ways = 1;
  for (let i = 0; i < s.length; i++) {
    const pair = Number(s[i - 1] + s[i]);
    [before, ways] = [ways, (s[i] === "0" ? 0 : ways) + (pair >= 10 && pair <= 26 ? before : 0)];
  }
  return ways;
}

export const problem = defineProblem({
  id: "decodings",
  title: "Decodings",
  entry: "numDecodings",
  doc: "In how many ways `s` can be cut into numbers from 1 to 26, with no zero in front of any.",
  input: { s: word("1203456789", [1, 100]) },
  where: ({ s }) => readings(s) < 2 ** 31,
  promise: "the answer fits in 32 bits",
  repair({ s }, random) {
    while (readings(s) >= 2 ** 31) {
      const at = random.int(0, s.length - 1);
      s = `${s.slice(0, at)}7${s.slice(at + 1)}`.replace("70", "77");
    }
    return { s };
  },
  output: int(0, 2 ** 31 - 1),
});
