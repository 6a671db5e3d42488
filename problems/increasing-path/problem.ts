import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "increasing-path",
  title: "Longest Increasing Path",
  entry: "longestIncreasingPath",
  doc: "The number of cells on the longest path of neighbours whose numbers strictly rise.",
  input: { matrix: grid(int(0, 2 ** 31 - 1), size(1, 200), size(1, 200)) },
  output: int(),
  time: { accepted: "O(m × n)", steps: ({ matrix }) => matrix.length * matrix[0].length },
});
