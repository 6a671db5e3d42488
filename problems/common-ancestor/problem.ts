import { defineProblem, int, tree, treeNode } from "@shared/authoring/schema.ts";

const number = int(-1e9, 1e9);

export const problem = defineProblem({
  id: "common-ancestor",
  title: "Common Ancestor",
  entry: "lowestCommonAncestor",
  doc: "The lowest node of a search tree that has both `p` and `q` at or below it.",
  input: {
    root: tree(number, [2, 100_000], { sorted: true, distinct: true }),
    p: treeNode(number),
    q: treeNode(number),
  },
  output: treeNode(),
  time: { accepted: "O(n)", followUp: "O(h)", steps: ({ root }) => root.length },
});
