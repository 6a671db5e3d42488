import { defineProblem, int, size, tree } from "@shared/authoring/schema.ts";

const runners = size(1, 10_000);

export const problem = defineProblem({
  id: "kth-smallest",
  title: "Kth Smallest",
  entry: "kthSmallest",
  doc: "The `k`th lowest value in a search tree, counting from 1.",
  input: {
    root: tree(int(0, 10_000), runners, { sorted: true, distinct: true }),
    k: int(1, runners),
  },
  output: int(),
  time: { accepted: "O(n)", followUp: "O(h + k)", steps: ({ root }) => root.length },
});
