import { defineProblem, int, list, unordered, word } from "@shared/authoring/schema.ts";

const factorial = (n: number): number => n < 2 ? 1 : n * factorial(n - 1);

export const problem = defineProblem({
  id: "n-queens",
  title: "N Queens",
  entry: "solveNQueens",
  doc: "Every board of `n` rows with `n` queens that do not attack each other, in any order.",
  input: { n: int(1, 9) },
  output: unordered(list(list(word(".Q", [1, 9])))),
  javaLists: ["return"],
  time: { accepted: "O(n × n!)", steps: ({ n }) => n * factorial(n) },
});
