import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "permutations",
  title: "Permutations",
  entry: "permute",
  doc: "Every permutation of `nums`, once each, in any order.",
  input: { nums: list(int(-10, 10), [1, 6], { distinct: true }) },
  output: unordered(list(list(int()))),
  javaLists: ["return"],
  time: {
    accepted: "O(n × n!)",
    steps: ({ nums }) => nums.reduce((steps, _, i) => steps * (i + 1), nums.length),
  },
});
