import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";

const triplet = list(int(1, 1000), 3);

export const problem = defineProblem({
  id: "merge-triplets",
  title: "Merge Triplets",
  entry: "mergeTriplets",
  doc: "Whether the greatest numbers at each place of some of the triplets make `target`.",
  input: { triplets: list(triplet, [1, 100_000]), target: triplet },
  output: bool(),
  time: { accepted: "O(n)", steps: ({ triplets }) => triplets.length },
});
