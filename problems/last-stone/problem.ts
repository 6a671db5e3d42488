import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "last-stone",
  title: "Last Stone",
  entry: "lastStoneWeight",
  doc: "The weight left after the two heaviest stones are smashed again and again, or 0.",
  input: { stones: list(int(1, 1000), [1, 30]) },
  output: int(),
  time: { accepted: "O(n log n)", steps: ({ stones }) => stones.length },
});
