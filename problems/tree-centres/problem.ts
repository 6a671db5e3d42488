import { defineProblem, int, list, size, unordered } from "@shared/authoring/schema.ts";
import { formingTree } from "@shared/authoring/promises.ts";

const n = size(1, 20_000);

export const problem = defineProblem({
  id: "tree-centres",
  title: "Tree Centres",
  entry: "findMinHeightTrees",
  doc: "The nodes, in any order, that as the root give the tree its least height.",
  input: { n, edges: formingTree(list(list(int(0, n.minus(1)), 2), n.minus(1)), 0) },
  output: unordered(list(int())),
  javaLists: ["return"],
  time: { accepted: "O(n)", steps: ({ n }) => n },
});
