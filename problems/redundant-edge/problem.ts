import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import { comparing, treePlusEdge } from "@shared/authoring/promises.ts";

const n = size(3, 1000), edge = comparing(list(int(1, n), 2), 0, "<", 1);

export const problem = defineProblem({
  id: "redundant-edge",
  title: "Redundant Edge",
  entry: "findRedundantConnection",
  doc: "The last of the edges whose removal leaves a tree.",
  input: { edges: treePlusEdge(list(edge, n), 1) },
  output: list(int()),
  time: { accepted: "O(n²)", followUp: "O(n log n)", steps: ({ edges }) => edges.length ** 2 },
});
