import { defineProblem, int, tree, treeNode } from "@shared/authoring/schema.ts";

const value = int(-1e9, 1e9);

export const problem = defineProblem({
  id: "lowest-ancestor",
  title: "Lowest Ancestor",
  entry: "lowestCommonAncestor",
  doc: "The lowest node of the tree that has both `p` and `q` at or below it.",
  input: {
    root: tree(value, [2, 100_000], { distinct: true }),
    p: treeNode(value),
    q: treeNode(value),
  },
  output: treeNode(),
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
