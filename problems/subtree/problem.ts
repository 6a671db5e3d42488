import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";

const value = int(-10_000, 10_000);

export const problem = defineProblem({
  id: "subtree",
  title: "Subtree",
  entry: "isSubtree",
  doc: "Whether some node of `root`, with all that is below it, equals `subRoot`.",
  input: { root: tree(value, [1, 2000]), subRoot: tree(value, [1, 1000]) },
  output: bool(),
  time: {
    accepted: "O(m × n)",
    followUp: "O(m + n)",
    steps: ({ root, subRoot }) => root.length * subRoot.length,
  },
});
